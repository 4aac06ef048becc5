#pragma once

#include "mines/core/game.hpp"
#include "mines/solver/budget.hpp"

#include <vector>

namespace mines::solver {

inline constexpr int most_cells_for_shortest_way = 2500;

/// The fewest clicks found that clear the board, for a player who knows where the mines are. This
/// is a search and no proof, so a shorter way may exist. The same board and budget always give the
/// same moves. A board that is too large gives none. docs/dev/solver.md has the method.
[[nodiscard]] std::vector<Move> shortest_way(const Layout& layout, Budget budget = Budget());

} // namespace mines::solver
