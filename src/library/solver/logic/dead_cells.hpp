#pragma once

#include "field.hpp"

namespace mines::solver {

/// A quick test for a cell that can show only one number: its unknown neighbours are none at all,
/// or exactly the other cells of one clue.
[[nodiscard]] inline bool is_dead(const Field& field, Cell cell) {
    const auto is_twin = [&](int offset) {
        const Cell clue = cell + offset;
        if (!field.is_clue(clue) || field.unknown_around(clue) != field.unknown_around(cell) + 1) {
            return false;
        }
        bool all_near = true;
        field.for_unknown_around(
            clue, [&](Cell other) { all_near &= other == cell || field.touches(cell, other); });
        return all_near;
    };
    return field.unknown_around(cell) == 0 || std::ranges::any_of(field.offsets(cell), is_twin);
}

} // namespace mines::solver
