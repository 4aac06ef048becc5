#pragma once

#include "mines/core/deal.hpp"

namespace mines::solver {

/// Where the solver begins: a corner, or a little way in where the first reveal opens an area.
[[nodiscard]] Position autoplay_start(Size size, FirstClick rule);

/// Plays the board that this seed deals, and says whether it won.
[[nodiscard]] bool wins_game(Level level, FirstClick rule, Seed seed);

struct Interval {
    double low;
    double high;
};

/// Wilson's 95% interval for the chance of a win.
[[nodiscard]] Interval confidence_interval(std::int64_t wins, std::int64_t games);

} // namespace mines::solver
