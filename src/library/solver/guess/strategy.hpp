#pragma once

#include "library/solver/value/network.hpp"

#include <cstdint>

namespace mines::solver {

/// How candidates are chosen and scored by two moves, and which of them then get a longer look.
struct Shortlist {
    /// A cell is a candidate if it is at least this fraction as safe as the safest.
    double nearly_safest = 0.88;
    /// Scoring skips a cell's remaining numbers once their total chance is this small.
    double rare = 0;
    /// A finalist scores at least this fraction of the best. A lone finalist gets no longer look.
    double nearly_best = 1;
    int finalists = 1;
    /// How many finalists the network may judge a second time.
    int rejudged = 1;
};

/// How far the network looks past a reveal.
struct Effort {
    /// A cell's remaining numbers are skipped once their total chance is this small.
    double rare = 0.003;
    /// In an outcome at least this likely, proved safe cells are opened too. Above 1 means never.
    double likely = 2;
};

/// Every choice in how to guess. The defaults are the ones in use, and are tuned on Expert.
struct Strategy {
    /// With fewer layouts than this, each guess is played out on them all, within `endgame_steps`.
    double endgame_layouts = 10'000;
    std::int64_t endgame_steps = 30'000'000;
    /// With fewer layouts than this, the end-game search tries every line of play.
    double exact_layouts = 1000;

    /// Whether to look for 50/50s that are longer than a pair or a square.
    bool chains = true;
    /// How many cells that touch no clue are candidates.
    int far_candidates = 6;
    /// The fraction of a cell's risk from 50/50s that is forgiven, since it cannot be avoided.
    double coin_flip_weight = 0.9;
    /// How much the second safest cell counts in the outlook for the next move.
    double second_safest_weight = 0.2;
    double progress_weight = 0.001; ///< A tie-breaking bonus for having a safe cell next.

    /// The weight of the longer look in a finalist's verdict. The two-move score has the rest.
    double look_weight = 0.8;
    /// Until this many cells are settled, near ties are many and a longer look tells little.
    int middle_from = 20;

    /// Without a network, the longer look is a third move, after this many second moves.
    Shortlist third_move{.nearly_best = 0.97, .finalists = 5};
    int second_moves = 3;

    /// The network is used only on Expert, which it was trained on. Null turns it off.
    const Network* network = &expert_network;
    /// The network waits until this many cells are settled. Before that, two moves choose well.
    int network_from = 3;
    Shortlist early{.rare = 0.01, .nearly_best = 0.975, .finalists = 5};
    Shortlist middle{
        .nearly_safest = 0.8, .rare = 0.06, .nearly_best = 0.92, .finalists = 10, .rejudged = 3};
    Effort first_look{.rare = 0.06};
    /// Finalists whose verdict is at least `still_close` times the best get a second look.
    Effort second_look{.rare = 0.007, .likely = 0.15};
    double still_close = 0.99;
};

} // namespace mines::solver
