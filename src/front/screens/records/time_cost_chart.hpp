#pragma once

#include "front/screens/widgets/line.hpp"
#include "game/learn/time_costs.hpp"

namespace mines::screens {

/// A bar for each pattern that costs time, or else the reason why there is none.
[[nodiscard]] Lines time_cost_lines(const Look& look, const learn::TimeCosts& time, int columns,
                                    int rows);

} // namespace mines::screens
