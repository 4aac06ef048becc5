#pragma once

#include "learn/time_costs.hpp"
#include "ui/widgets/line.hpp"

namespace mines::ui {

/// A bar for each pattern that costs time, or else the reason why there is none.
[[nodiscard]] Lines time_cost_lines(const Look& look, const learn::TimeCosts& time, int columns);

} // namespace mines::ui
