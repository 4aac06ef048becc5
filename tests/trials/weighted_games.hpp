#pragma once

#include "mines/core/deal.hpp"
#include "solver/guess/strategy.hpp"

#include <span>
#include <vector>

/// The instrument that tells two ways of guessing apart. docs/solver.md explains it.
namespace mines::test {

struct Entrant {
    solver::Strategy strategy;
    std::optional<Position> start; ///< Otherwise autoplay's.
};

/// One game for all the entrants, which parts only where they disagree. Gives each one's weight,
/// whose mean over many seeds is its chance of winning.
[[nodiscard]] std::vector<double> weighted_game(Level level, FirstClick rule,
                                                std::span<const Entrant> entrants, Seed seed);

/// A mean, and half its 95% interval.
struct Estimate {
    double mean = 0;
    double margin = 0;
};

struct Showing {
    Estimate wins;
    Estimate gain; ///< Over the first entrant, game by game.
};

/// On every core. The answer does not depend on how many there are.
[[nodiscard]] std::vector<Showing> compare(Level level, FirstClick rule,
                                           std::span<const Entrant> entrants, Seed first_seed,
                                           int games);

} // namespace mines::test
