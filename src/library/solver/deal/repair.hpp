#pragma once

#include "mines/core/deal.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// Lays mines, then moves them wherever logic gets stuck. Moving a mine can spoil an earlier
/// deduction, so the board is replayed until one pass moves none, which proves that it needs no
/// guess. The logic uses single clues, and also pairs if `with_pairs` is set.
[[nodiscard]] std::optional<MineMap> lay_and_repair(Level level, Position first, bool with_pairs,
                                                    Random& random, Budget& budget);

} // namespace mines::solver
