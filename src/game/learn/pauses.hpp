#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/hint.hpp"

namespace mines::learn {

/// A long wait before a move.
struct Pause {
    int step; ///< The move that ended it, counted from 0.
    Millis length;
    solver::Hint on_the_board; ///< The easiest way on, near where the player went on.
};

/// Up to three, the longest first.
[[nodiscard]] std::vector<Pause> longest_pauses(const Recording& recording,
                                                solver::Budget budget = solver::Budget());

} // namespace mines::learn
