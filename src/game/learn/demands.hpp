#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/hint.hpp"

namespace mines::learn {

/// The reasoning that a game's board requires, and where the game met its hardest step.
struct Demands {
    Dealing grade; ///< `Dealing::plain` if it needs a guess.
    /// The proof of the hardest step. Absent if single numbers suffice, or if a guess is needed.
    std::optional<solver::Hint> hardest;
    /// The first move, from 0, that opened a cell which easier steps cannot reach. If the game
    /// ended before any did, this is its last move and `was_passed` is false.
    int step = 0;
    bool was_passed = false;
    bool is_in_sight = false; ///< Every clue of the proof was open before `step`.
};

/// Grades the board as solved from its starting cell, or else from its first reveal. Returns
/// nothing if the game has neither, or if the solver runs out of budget.
[[nodiscard]] std::optional<Dealing> grade_of(const Recording& game,
                                              const std::atomic<bool>* stop = nullptr);
[[nodiscard]] std::optional<Demands> demands_of(const Recording& game,
                                                const std::atomic<bool>* stop = nullptr);

} // namespace mines::learn
