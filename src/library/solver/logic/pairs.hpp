#pragma once

#include "field.hpp"
#include "links.hpp"

#include <optional>

namespace mines::solver {

/// Two clues that share cells, which can hold at most the mines that `lesser` needs. If `greater`
/// then needs all its other cells, they are mines, and the other cells of `lesser` are safe. In a
/// 1-2 along a wall, the cell beyond the 2 is a mine and the cell beyond the 1 is safe.
struct Pair {
    Cell greater;
    Cell lesser;
    Links mines;
    Links safe;
};

/// Every pair that proves something, with this clue as its `greater`.
[[nodiscard]] std::vector<Pair> pairs_led_by(const Field& field, Cell clue);

/// Finds one pair that includes this active clue and proves something, and settles its cells.
void settle_by_pair(Field& field, Cell clue);

} // namespace mines::solver
