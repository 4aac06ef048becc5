#pragma once

#include "mines/core/deal.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// Lays mines, then moves them wherever logic sticks. A move can spoil an earlier deduction, so
/// the board is played again from the start until one pass needs no move. That pass is the proof.
/// It uses single clues, and pairs too if they are allowed.
[[nodiscard]] std::optional<MineMap> lay_and_repair(Level level, Position first, bool with_pairs,
                                                    Random& random, Budget& budget);

} // namespace mines::solver
