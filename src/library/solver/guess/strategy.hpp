#pragma once

#include "library/solver/value/network.hpp"

#include <cstdint>

namespace mines::solver {

/// How candidates are chosen and scored by two moves, and which of them then get a longer look.
struct Shortlist {
    /// A candidate is at least this part as safe as the safest.
    double nearly_safest = 0.88;
    /// In a score, a cell's last numbers are skipped once together they are this rare.
    double rare = 0;
    /// A finalist scores at least this part of the best. With one finalist there is no longer look.
    double nearly_best = 1;
    int finalists = 1;
    /// How many of them the network may judge a second time.
    int rejudged = 1;
};

/// How far the network looks past a reveal.
struct Effort {
    /// It skips the last numbers once together they are this rare.
    double rare = 0.003;
    /// It opens the unopened safe cells in every line that is at least this likely. None is
    /// above 1.
    double likely = 2;
};

/// Every choice in how to guess. The defaults are the ones in use, and are tuned on Expert.
struct Strategy {
    /// With fewer layouts than this, each guess is played out on them all, within these steps.
    double endgame_layouts = 10'000;
    std::int64_t endgame_steps = 30'000'000;
    /// With fewer than this, every line of play is tried.
    double exact_layouts = 1000;

    /// Whether to look for 50/50s that are longer than a pair or a square.
    bool chains = true;
    /// How many cells that touch no clue are candidates.
    int far_candidates = 6;
    /// The part that is forgiven of a cell's risk as the mine of a 50/50.
    double coin_flip_weight = 0.9;
    /// In the outlook for a move: the second safest cell, and having a safe one to go on with.
    double second_safest_weight = 0.2;
    double progress_weight = 0.001; ///< It only breaks ties.

    /// The longer look's part in a finalist's verdict. The rest is its score.
    double look_weight = 0.8;
    /// Until this many cells are settled, near ties are many and a longer look tells little.
    int middle_from = 20;

    /// Without a network, the longer look is a third move, after this many second moves.
    Shortlist third_move{.nearly_best = 0.97, .finalists = 5};
    int second_moves = 3;

    /// It serves only Expert, which it was trained on. It may be null.
    const Network* network = &expert_network;
    /// With fewer cells settled, two moves find the corner that is best.
    int network_from = 3;
    Shortlist early{.rare = 0.01, .nearly_best = 0.975, .finalists = 5};
    Shortlist middle{
        .nearly_safest = 0.8, .rare = 0.06, .nearly_best = 0.92, .finalists = 10, .rejudged = 3};
    Effort first_look{.rare = 0.06};
    /// The second is for those whose verdict is at least this part of the best.
    Effort second_look{.rare = 0.007, .likely = 0.15};
    double still_close = 0.99;
};

} // namespace mines::solver
