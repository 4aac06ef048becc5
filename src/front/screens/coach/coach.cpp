#include "coach.hpp"

#include "mines/core/playback.hpp"
#include "odds_map.hpp"

namespace mines::screens {
namespace {

using Stop = play::Worker::Stop;

solver::Budget budget_until(const Stop* stop) {
    return solver::Budget(solver::Budget::in_play, stop);
}

} // namespace

void Coach::ask_for_hint(bool in_stages) {
    shows_hint_ = true;
    if (hint_ && stage_ == words::Stage::whole && seat_.cursor() == hint_->cell) {
        read_on();
        return;
    }
    reading_ = {};
    if (hint_ && stage_ < words::Stage::whole) {
        give_more_of_hint(in_stages);
        return;
    }
    hint_.reset();
    stage_.reset();
    hint_job_ = worker_.submit(
        [board = seat_.board(), cursor = seat_.cursor()](const Stop* stop) {
            const auto is_flagged = [&](Position at) { return board.face_at(at) == Face::flag; };
            return solver::hint_for(board.view(), cursor, is_flagged, budget_until(stop));
        },
        [this, in_stages](solver::Hint hint, Instant) {
            hint_ = std::move(hint);
            give_more_of_hint(in_stages);
        });
}

void Coach::give_more_of_hint(bool in_stages) {
    stage_ = in_stages ? words::stage_after(stage_, *hint_) : words::Stage::whole;
    if (stage_ == words::Stage::whole) {
        seat_.cursor() = hint_->cell;
    } else if (stage_ == words::Stage::clues &&
               !hint_->clues.empty()) { // They may be out of sight.
        seat_.cursor() = hint_->clues.front();
    }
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
    hint_.reset();
    board_job_.reset();
    odds_.reset();
    verdict_.reset();
    reading_ = {};
    if (shows_odds_ && seat_.can_move()) {
        board_job_ = worker_.submit(
            [view = seat_.board().view()](const Stop* stop) {
                return solver::odds_of(view, budget_until(stop));
            },
            [this](solver::Odds odds, Instant) {
                untouched_risk_ = untouched_risk(seat_.board().view(), odds);
                odds_ = std::move(odds);
            });
    }
}

void Coach::ask_for_verdict(const Recording& lost) {
    board_job_ = worker_.submit(
        [lost](const Stop* stop) {
            const solver::Judgement judgement = solver::verdict_on(lost, budget_until(stop));
            return Verdict{judgement, solver::reason_for(lost, Playback(lost).length() - 1,
                                                         judgement, budget_until(stop))};
        },
        [this](Verdict verdict, Instant) { verdict_ = std::move(verdict); });
}

std::optional<solver::Pattern> Coach::overlooked() const {
    return verdict_ && verdict_->reason && verdict_->judgement.is_error()
               ? std::optional(verdict_->reason->pattern)
               : std::nullopt;
}

void Coach::decorate(BoardPage& page) const {
    if (verdict_) {
        show_verdict(page, look_, *verdict_, reading_);
    } else if (shows_hint_ && hint_ && stage_ == words::Stage::whole) {
        show_hint(page, look_, *hint_, reading_);
    } else if (shows_hint_ && hint_) {
        page.notes.push_back(
            note_of(nudge_text(look_.words, *hint_, words::Pointing::by_highlight, *stage_)));
        if (stage_ == words::Stage::clues) {
            light_clues(page, *hint_);
        }
    } else if (odds_) {
        show_odds_map(page, look_, seat_.board(), *odds_, seat_.cursor(), untouched_risk_);
    }
    if ((shows_hint_ && !hint_) || (board_job_ && !odds_ && !verdict_)) {
        page.notes.push_back(note_of(look_.words("game.thinking"), Role::muted));
    }
}

} // namespace mines::screens
