#pragma once

#include "self_play.hpp"

#include <span>

namespace mines::test {

/// How the examples' error grows with each weight. An example's error is half the square of the
/// network's miss, times its trust.
[[nodiscard]] solver::Weights gradient_of(const solver::Network& network,
                                          std::span<const Example* const> examples);

} // namespace mines::test
