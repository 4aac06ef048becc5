#pragma once

#include "field.hpp"
#include "links.hpp"

#include <optional>

namespace mines::solver {

/// Two clues that share cells. The shared cells hold at most what `lesser` needs. If `greater` can
/// only just make up the difference elsewhere, its own cells are mines and those of `lesser` are
/// safe.
struct Pair {
    Cell greater;
    Cell lesser;
    Links mines;
    Links safe;
};

/// Every pair that proves something, with this clue as its `greater`.
[[nodiscard]] std::vector<Pair> pairs_led_by(const Field& field, Cell clue);

/// Settles what the first pair with this active clue proves, on either side.
void settle_by_pair(Field& field, Cell clue);

} // namespace mines::solver
