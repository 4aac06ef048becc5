#pragma once

#include "notes.hpp"
#include "survey.hpp"

namespace mines::solver {

/// Describes a cell that is unknown, or proved safe but unopened. `is_nearly_safest` is left at 0,
/// because it depends on the cell's whole island.
[[nodiscard]] CellFeatures features_of(const Field& field, const Notes& notes, Cell cell);

} // namespace mines::solver
