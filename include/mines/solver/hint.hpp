#pragma once

#include "mines/core/player_view.hpp"
#include "mines/solver/budget.hpp"
#include "mines/solver/pattern.hpp"
#include "mines/solver/proof_step.hpp"

#include <functional>
#include <span>

namespace mines::solver {

/// A cell, and why it is what it is.
struct Hint {
    enum class Kind : std::uint8_t {
        finished_clue, ///< One clue has all its mines, or needs all its cells.
        pair,          ///< clues[0] forces its mines into the cells that it shares with clues[1].
        several_clues, ///< A mine in the cell would leave no way to satisfy the clues.
        mine_count,    ///< The same, but only with the number of mines left.
        guess,
    };
    Kind kind = Kind::guess;
    Position cell; ///< Safe, unless this is a guess or `is_mine`.
    bool wrong_flag = false;
    std::vector<Position> clues;

    /// The clues that settle cells on the way.
    std::vector<Position> supports;
    /// Proved cells that it takes as known: flagged mines, and for the count of mines, all that
    /// simpler reasoning settles.
    std::vector<Position> mines;
    std::vector<Position> safe;

    double risk = 0;   ///< A guess has this chance of a mine.
    bool exact = true; ///< If not, there may be a safe cell that was too hard to find.

    Pattern pattern = Pattern::all_safe; ///< It names the hardest step. A guess has none.
    bool is_mine = false;                ///< Only the proof of a chosen cell can set this.
    std::vector<ProofStep> steps;

    /// A number that touches more flags than it has mines, so that one of them must be wrong.
    struct Overflagged {
        Position at;
        int number = 0;
        int flags = 0;
    };
    std::optional<Overflagged> overflagged; ///< Only `hint_for` sets it, to the nearest one.
};

/// The simplest deduction near the cursor, in a game that is not over. Flags are no evidence:
/// they only decide what needs explaining, and which deduction the player most needs to hear.
[[nodiscard]] Hint hint_for(const PlayerView& view, Position cursor,
                            const std::function<bool(Position)>& is_flagged,
                            Budget budget = Budget());

/// The simplest proof that this covered cell is safe or a mine. Nothing if it cannot be proved
/// within the budget. Flags count as for a hint.
[[nodiscard]] std::optional<Hint> proof_of(const PlayerView& view, Position at,
                                           const std::function<bool(Position)>& is_flagged,
                                           Budget budget = Budget());

/// Fills in the steps, which the two functions above have done already. They may be made to prove
/// some mines first, which the same clues must settle.
[[nodiscard]] Hint with_steps(Hint hint, const PlayerView& view, Budget budget = Budget(),
                              std::span<const Position> mines_on_the_way = {});

/// Its clues and then its supports, each once.
[[nodiscard]] std::vector<Position> clues_of(const Hint& hint);

} // namespace mines::solver
