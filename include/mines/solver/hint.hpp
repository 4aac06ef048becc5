#pragma once

#include "mines/core/player_view.hpp"
#include "mines/solver/budget.hpp"
#include "mines/solver/pattern.hpp"
#include "mines/solver/proof_step.hpp"

#include <functional>
#include <span>

namespace mines::solver {

/// A cell to play, with the proof that it is safe or a mine, or else with its risk as a guess.
struct Hint {
    enum class Kind : std::uint8_t {
        finished_clue, ///< One clue has all its mines, or needs all its cells.
        pair,          ///< clues[0] forces its mines into the cells that it shares with clues[1].
        several_clues, ///< A mine in the cell would leave no way to satisfy the clues.
        mine_count,    ///< Like `several_clues`, but the proof also needs the total of mines.
        guess,
    };
    Kind kind = Kind::guess;
    Position cell; ///< Safe, unless this is a guess or `is_mine`.
    bool wrong_flag = false;
    std::vector<Position> clues;

    /// The clues that settle cells on the way.
    std::vector<Position> supports;
    /// The proved cells that the hint takes as known. These are the flagged mines or, for
    /// `mine_count`, every cell that simpler reasoning settles.
    std::vector<Position> mines;
    std::vector<Position> safe;

    double risk = 0;   ///< A guess has this chance of a mine.
    bool exact = true; ///< If false, there may be a safe cell that was too hard to find.

    Pattern pattern = Pattern::all_safe; ///< The hardest step's pattern. Unused for a guess.
    bool is_mine = false;                ///< Never set by `hint_for`.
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

/// Returns the simplest proof that this covered cell is safe or a mine, or nothing if none is found
/// within the budget. Flags are treated as in `hint_for`.
[[nodiscard]] std::optional<Hint> proof_of(const PlayerView& view, Position at,
                                           const std::function<bool(Position)>& is_flagged,
                                           Budget budget = Budget());

/// Fills in `hint.steps`, as `hint_for` and `proof_of` already do. The steps first prove
/// `mines_on_the_way`, which the hint's clues must be enough to settle.
[[nodiscard]] Hint with_steps(Hint hint, const PlayerView& view, Budget budget = Budget(),
                              std::span<const Position> mines_on_the_way = {});

/// Lists the hint's clues and then its supports, without repeats.
[[nodiscard]] std::vector<Position> clues_of(const Hint& hint);

} // namespace mines::solver
