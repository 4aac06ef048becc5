#pragma once

#include "mines/core/deal.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

inline constexpr std::int64_t dealing_steps = 2 * Budget::second;

/// A layout that logic alone clears from `first`, or nothing if none is found within the budget.
/// `dealing` may ask for a grade. Without one, on the three levels it is uniform among all such
/// layouts.
[[nodiscard]] std::optional<Layout> lay_no_guess(Level level, FirstClick rule, Position first,
                                                 Random& random,
                                                 Budget budget = Budget(dealing_steps),
                                                 Dealing dealing = Dealing::no_guess);

/// The board's grade from this cell, or `Dealing::plain` if it needs a guess. Nothing if the cell
/// is a mine, or the budget is too small to tell.
[[nodiscard]] std::optional<Dealing> grade_of(const Layout& layout, Position first,
                                              Budget budget = Budget(Budget::patient));

} // namespace mines::solver
