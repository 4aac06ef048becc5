#include "coach.hpp"

#include "mines/text/explanations.hpp"
#include "odds_map.hpp"

namespace mines::ui {
namespace {

using Stop = play::Worker::Stop;

solver::Budget budget_until(const Stop* stop) {
    return solver::Budget(solver::Budget::in_play, stop);
}

} // namespace

void show_judgement(BoardPage& page, const Look& look, const solver::Judgement& judgement) {
    page.notes.push_back(
        note_of(text::judgement_text(look.words, judgement, text::Pointing::by_highlight)));
    overlay(page, [&look, better = judgement.better,
                   proved = judgement.better_risk == 0](Position at, Tile tile) {
        const char32_t mark = proved ? look.symbols.heat[0] : look.symbols.pointer;
        return at == better ? Tile{.symbol = tile.role == Role::wrong_flag ? tile.symbol : mark,
                                   .role = Role::safe,
                                   .stands_out = true}
                            : tile;
    });
}

void Coach::ask_for_hint() {
    hint_job_ = worker_.submit(
        [board = seat_.board(), cursor = seat_.cursor()](const Stop* stop) {
            const auto is_flagged = [&](Position at) { return board.face_at(at) == Face::flag; };
            return solver::hint_for(board.view(), cursor, is_flagged, budget_until(stop));
        },
        [this](solver::Hint hint, Instant) {
            seat_.cursor() = hint.cell;
            hint_ = std::move(hint);
        });
}

void Coach::drop_hint() {
    hint_job_.reset();
    hint_.reset();
}

void Coach::show_odds(bool shown) {
    shows_odds_ = shown;
    board_changed();
}

void Coach::board_changed() {
    drop_hint();
    board_job_.reset();
    odds_.reset();
    verdict_.reset();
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
        [lost](const Stop* stop) { return solver::verdict_on(lost, budget_until(stop)); },
        [this](solver::Judgement verdict, Instant) { verdict_ = verdict; });
}

void Coach::decorate(BoardPage& page) const {
    if (verdict_) {
        show_judgement(page, look_, *verdict_);
    } else if (hint_) {
        show_hint(page, *hint_);
    } else if (odds_) {
        show_odds_map(page, look_, seat_.board(), *odds_, seat_.cursor(), untouched_risk_);
    }
    if ((hint_job_ && !hint_) || (board_job_ && !odds_ && !verdict_)) {
        page.notes.push_back(note_of(look_.words("game.thinking"), Role::muted));
    }
}

void Coach::show_hint(BoardPage& page, const solver::Hint& hint) const {
    page.notes.push_back(note_of(
        text::hint_text(look_.words, hint, seat_.board().view(), text::Pointing::by_highlight)));
    overlay(page, [&look = look_, &hint](Position at, Tile tile) -> Tile {
        const auto among = [&](const std::vector<Position>& cells) {
            return std::ranges::count(cells, at) > 0;
        };
        if (at == hint.cell && hint.kind != solver::Hint::Kind::guess) {
            return {hint.wrong_flag ? look.symbols.wrong_flag : look.symbols.heat[0], Role::safe};
        }
        if (among(hint.clues) || among(hint.supports)) {
            return {tile.symbol, among(hint.clues) ? Role::clue : Role::support};
        }
        return among(hint.mines) ? Tile{look.symbols.mine, Role::mine} : tile;
    });
}

} // namespace mines::ui
