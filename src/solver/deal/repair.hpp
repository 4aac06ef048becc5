#pragma once

#include "mines/core/deal.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// Lays mines, then moves them wherever logic sticks. A move can spoil an earlier deduction, so
/// the board is played again from the start until one pass needs no move. That pass is the proof.
[[nodiscard]] std::optional<Layout> lay_and_repair(Level level, Position first, Random& random,
                                                   Budget& budget);

} // namespace mines::solver
