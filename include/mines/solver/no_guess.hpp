#pragma once

#include "mines/core/deal.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

inline constexpr std::int64_t dealing_steps = 2 * Budget::second;

/// A layout that logic alone clears from `first`, or nothing if none is found within the budget.
/// On the three levels it is uniform among all such layouts.
[[nodiscard]] std::optional<Layout> lay_no_guess(Level level, FirstClick rule, Position first,
                                                 Random& random,
                                                 Budget budget = Budget(dealing_steps));

} // namespace mines::solver
