#pragma once

#include "library/solver/guess/strategy.hpp"
#include "mines/core/deal.hpp"

#include <span>
#include <vector>

/// The instrument that tells two ways of guessing apart. docs/dev/solver.md explains it.
namespace mines::test {

struct Entrant {
    solver::Strategy strategy;
    std::optional<Position> start; ///< Otherwise autoplay's.
};

/// A mean, and half its 95% interval.
struct Estimate {
    double mean = 0;
    double margin = 0;
};

struct Showing {
    Estimate wins;
    Estimate gain; ///< Over the first entrant, game by game.
};

/// Each seed is one game for all the entrants, which parts only where they disagree. It runs on
/// every core, and the answer does not depend on how many there are.
[[nodiscard]] std::vector<Showing> compare(Level level, FirstClick rule,
                                           std::span<const Entrant> entrants, Seed first_seed,
                                           int games);

struct Regret {
    Estimate lost; ///< The chance of a win that the guesses gave away.
    int searched;  ///< Guesses.
    int too_hard;  ///< Those of them that the search could not finish, which count as no loss.
};

/// Against an exact search, at each guess with fewer layouts than this. Unlike `compare`, it can
/// see a fault that all the entrants share.
[[nodiscard]] Regret regret_of(Level level, FirstClick rule, const Entrant& entrant,
                               double most_layouts, Seed first_seed, int games);

} // namespace mines::test
