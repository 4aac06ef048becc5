#pragma once

#include "front/screens/board/board_page.hpp"
#include "game/play/solo.hpp"
#include "mines/solver/review.hpp"

/// The solver's reasons, laid over a board and written beside it.
namespace mines::screens {

/// How far the player has read a proof. It opens with the steps that fit, and each turn adds one.
struct Reading {
    int turns = 0;
    bool starts_at_one = false;
    Action key = Action::hint; ///< It turns.
};

/// The page must have its tips, and the notes that come first. `lead` goes before the steps and
/// `close` after the last. The board may have moved on since the proof.
void show_proof(BoardPage& page, const Look& look, const solver::Hint& hint, Reading reading,
                const std::string& lead, const Span& close);
/// It closes with the pattern's name.
void show_hint(BoardPage& page, const Look& look, const solver::Hint& hint, Reading reading,
               const std::string& lead = "");

void light_clues(BoardPage& page, const solver::Hint& hint);

using play::Verdict;

void show_verdict(BoardPage& page, const Look& look, const Verdict& verdict, Reading reading);

} // namespace mines::screens
