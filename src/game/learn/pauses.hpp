#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/hint.hpp"

namespace mines::learn {

/// A long wait before a move.
struct Pause {
    int step; ///< The move that ended the pause, counted from 0.
    Millis length;
    solver::Hint on_the_board; ///< The easiest move there was, near the one the player made.
};

/// Returns up to three pauses, the longest first.
[[nodiscard]] std::vector<Pause> longest_pauses(const Recording& recording,
                                                solver::Budget budget = solver::Budget());

} // namespace mines::learn
