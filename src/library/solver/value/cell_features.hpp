#pragma once

#include "notes.hpp"
#include "survey.hpp"

namespace mines::solver {

/// Of a cell that is unknown or proved safe but unopened. `is_nearly_safest` is left for its island
/// to decide.
[[nodiscard]] CellFeatures features_of(const Field& field, const Notes& notes, Cell cell);

} // namespace mines::solver
