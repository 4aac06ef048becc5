#pragma once

#include "library/solver/logic/field.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// A 50/50 of any length: cells whose mines and safe cells could change places with no number on
/// the board to show it.
struct Chain {
    std::vector<Cell> cells;
    /// The unknown cells that would show it, unless they are mines.
    std::vector<Cell> missing;
};

/// `forced` is a cell that is supposed to be a mine, and then all that this has settled. Looks
/// among them for a chain that holds the first. It is empty if there is none.
[[nodiscard]] Chain find_chain(const Field& field, std::span<const Cell> forced, Budget& budget);

} // namespace mines::solver
