#pragma once

#include "library/solver/logic/field.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// A 50/50 of any length: cells whose mines and safe cells could change places with no number on
/// the board to show it.
struct Chain {
    std::vector<Cell> cells;
    /// The unknown cells whose numbers would tell the two ways apart, unless they are mines.
    std::vector<Cell> missing;
};

/// `forced` lists a cell that is assumed to be a mine, and then every cell which that settles.
/// Returns a chain of those cells that includes the first, or an empty chain if there is none.
[[nodiscard]] Chain find_chain(const Field& field, std::span<const Cell> forced, Budget& budget);

} // namespace mines::solver
