#pragma once

#include "library/solver/value/network.hpp"
#include "mines/core/random.hpp"

namespace mines::test {

/// A position, and a better estimate of its chance than the network's own.
struct Example {
    solver::Survey survey;
    double chance = 0;
    double estimate = 0; ///< The network's.
    double trust = 1;    ///< Less where `chance` is one sample and not a mean.
};

/// From one Expert game that the network helps to play, and from the guesses that it nearly made.
[[nodiscard]] std::vector<Example> examples_from(const solver::Network& network, Seed seed);

} // namespace mines::test
