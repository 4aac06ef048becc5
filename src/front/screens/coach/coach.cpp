#include "coach.hpp"

#include "odds_map.hpp"

namespace mines::screens {
namespace {

using Stop = play::Worker::Stop;

using Stage = play::StagedHint::Stage;

} // namespace

void Coach::ask_for_hint(bool in_stages) {
    shows_hint_ = true;
    if (hint_.stage == Stage::whole && seat_.cursor() == hint_.hint.cell) {
        read_on();
        return;
    }
    reading_ = {};
    if (!hint_.is_used_up()) {
        hint_.give_more(in_stages, seat_.cursor());
        return;
    }
    hint_ = {};
    hint_job_ = worker_.submit(play::StagedHint::finder_for(seat_),
                               [this, in_stages](solver::Hint hint, Instant) {
                                   hint_ = {std::move(hint)};
                                   hint_.give_more(in_stages, seat_.cursor());
                               });
}

void Coach::drop_hint() {
    hint_job_.reset();
    shows_hint_ = false;
}

void Coach::show_odds(bool shown) {
    shows_odds_ = shown;
    board_changed();
}

void Coach::board_changed() {
    drop_hint();
    hint_ = {};
    board_job_.reset();
    odds_.reset();
    verdict_.reset();
    reading_ = {};
    if (shows_odds_ && seat_.can_move()) {
        board_job_ = worker_.submit(
            [view = seat_.board().view()](const Stop* stop) {
                return solver::odds_of(view, solver::Budget(solver::Budget::in_play, stop));
            },
            [this](solver::Odds odds, Instant) {
                untouched_risk_ = untouched_risk(seat_.board().view(), odds);
                odds_ = std::move(odds);
            });
    }
}

void Coach::ask_for_verdict(const Recording& lost, std::function<bool(solver::Pattern)> knows) {
    board_job_ = worker_.submit([lost](const Stop* stop) { return play::verdict_on(lost, stop); },
                                [this, knows = std::move(knows)](Verdict verdict, Instant) {
                                    reading_.names_pattern =
                                        verdict.reason && knows(verdict.reason->pattern);
                                    verdict_ = std::move(verdict);
                                });
}

std::optional<solver::Pattern> Coach::overlooked() const {
    return verdict_ && verdict_->reason && verdict_->judgement.is_error()
               ? std::optional(verdict_->reason->pattern)
               : std::nullopt;
}

void Coach::decorate(BoardPage& page) const {
    if (verdict_) {
        show_verdict(page, look_, *verdict_, reading_);
    } else if (shows_hint_ && hint_.stage == Stage::whole) {
        show_hint(page, look_, hint_.hint, reading_);
    } else if (shows_hint_ && hint_.stage != Stage::none) {
        const bool shows_clues = hint_.stage == Stage::clues;
        page.notes.push_back(note_of(
            nudge_text(look_.words, hint_.hint, words::Pointing::by_highlight, shows_clues)));
        if (shows_clues) {
            light_clues(page, hint_.hint);
        }
    } else if (odds_) {
        show_odds_map(page, look_, seat_.board(), *odds_, seat_.cursor(), untouched_risk_);
    }
    if ((shows_hint_ && hint_.stage == Stage::none) || (board_job_ && !odds_ && !verdict_)) {
        page.notes.push_back(note_of(look_.words("game.thinking"), Role::muted));
    }
}

} // namespace mines::screens
