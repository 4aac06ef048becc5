#pragma once

#include <cstdint>

namespace mines::solver {

/// Every choice in how to guess. The defaults are the ones in use, and are tuned on Expert.
struct Strategy {
    /// With fewer layouts than this, every line of play is tried, within these steps.
    double endgame_layouts = 1000;
    std::int64_t endgame_steps = 20'000'000;

    /// A candidate is at least this part as safe as the safest.
    double nearly_safest = 0.88;
    /// How many cells that touch no clue are candidates.
    int far_candidates = 6;
    /// The part that is forgiven of a cell's risk as the mine of a 50/50.
    double coin_flip_weight = 0.9;
    /// In the outlook for a move: the second safest cell, and having a safe one to go on with.
    double second_safest_weight = 0.2;
    double progress_weight = 0.001; ///< Only a tie-break.

    /// The candidates that score at least this part of the best are followed for a third move, if
    /// there are several. With one finalist, none is.
    double nearly_best = 0.97;
    int finalists = 5;
    /// How many second moves are tried after each number, and the third move's part in the verdict.
    int second_moves = 3;
    double third_move_weight = 0.8;
    /// Until this many cells are settled, near ties are many and a third move tells little.
    int third_move_from = 20;
};

} // namespace mines::solver
