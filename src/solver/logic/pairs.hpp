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

/// A pair with this active clue that proves something, if there is one.
[[nodiscard]] std::optional<Pair> find_pair(const Field& field, Cell clue,
                                            bool must_prove_safe = false);

/// Settles what the first such pair proves.
void settle_by_pair(Field& field, Cell clue);

} // namespace mines::solver
