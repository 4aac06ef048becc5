#pragma once

#include "mines/core/deal.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

inline constexpr std::int64_t dealing_steps = 2 * Budget::second;

/// Returns a layout that logic alone clears from `first`, or nothing if the budget runs out.
/// `dealing` may ask for a grade. If not, on a standard level all such layouts are equally likely.
[[nodiscard]] std::optional<Layout> lay_no_guess(Level level, FirstClick rule, Position first,
                                                 Random& random,
                                                 Budget budget = Budget(dealing_steps),
                                                 Dealing dealing = Dealing::no_guess);

/// Returns the board's grade when played from `first`, or `Dealing::plain` if it needs a guess.
/// Returns nothing if `first` is a mine, or if the budget is too small to tell.
[[nodiscard]] std::optional<Dealing> grade_of(const Layout& layout, Position first,
                                              Budget budget = Budget(Budget::patient));

} // namespace mines::solver
