#pragma once

#include "front/screens/board/board_page.hpp"
#include "game/play/solo.hpp"
#include "mines/solver/review.hpp"

/// The solver's reasons, laid over a board and written beside it.
namespace mines::screens {

/// How far the player has read a proof. It opens with the steps that fit, and each turn adds one.
struct Reading {
    int turns = 0;
    bool starts_at_one = false; ///< It opens with the first step alone, as in a lesson.
    Action key = Action::hint;  ///< The key that goes on to the next step.
    bool names_pattern = true;  ///< False for a player who has not been taught this one yet.
    bool starts_at_end = false; ///< The player has read it all, so it opens with the last step.
    bool comes_round = true;    ///< After the last step, the key leads back to the first.
};

/// The page must have its tips, and the notes that come first. `lead` goes before the steps and
/// `close` after the last. The board may have moved on since the proof.
void show_proof(BoardPage& page, const Look& look, const solver::Hint& hint, Reading reading,
                const std::string& lead, const Span& close);
/// Shows a hint's proof, and after it the name of its pattern.
void show_hint(BoardPage& page, const Look& look, const solver::Hint& hint, Reading reading,
               const std::string& lead = "");

/// A sentence in which each mark in brackets, such as "[A]", looks as it does on the board.
[[nodiscard]] Note note_with_marks(const Look& look, const BoardPage& page, const Span& sentence,
                                   Need need);

void light_clues(BoardPage& page, const solver::Hint& hint);

using play::Verdict;

void show_verdict(BoardPage& page, const Look& look, const Verdict& verdict, Reading reading);

} // namespace mines::screens
