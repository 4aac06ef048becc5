#pragma once

#include "mines/solver/review.hpp"
#include "ui/board/board_page.hpp"

/// The solver's reasons, laid over a board.
namespace mines::ui {

void light_clues(BoardPage& page, const solver::Hint& hint);
/// The clues, and the cells that they settle where those are still covered.
void mark_proof(BoardPage& page, const Look& look, const solver::Hint& hint);

/// A move's judgement, with the proof behind it if there is one.
struct Verdict {
    solver::Judgement judgement;
    std::optional<solver::Hint> reason;
};

/// Adds its sentences too. The view may be from after the move.
void show_verdict(BoardPage& page, const Look& look, const Verdict& verdict,
                  const PlayerView& view);

} // namespace mines::ui
