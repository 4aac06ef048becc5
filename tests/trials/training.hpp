#pragma once

#include "library/solver/value/network.hpp"

#include <functional>
#include <string>

namespace mines::test {

struct Schedule {
    int rounds;
    int games_a_round;
};

/// From nothing, by playing seeds from 0 up. The result is the same on every machine. After each
/// round, `report` hears the root mean square of the misses in its games.
[[nodiscard]] solver::Network train(Schedule schedule,
                                    const std::function<void(int round, double miss)>& report);

/// As assets/weights holds it.
[[nodiscard]] std::string weights_file(const solver::Network& network);

} // namespace mines::test
