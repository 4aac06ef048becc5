#pragma once

#include "library/solver/count/counter.hpp"

namespace mines::solver {

/// The cells among which a guess must be made, sooner or later, whatever else is opened first. It
/// is empty unless this unknown cell is one of them. `counted` holds the field's exact count, whose
/// certain cells are settled. The field is left as it was.
[[nodiscard]] std::vector<Cell> forced_guess_at(Field& field, const Counter& counted, Cell cell,
                                                Budget& budget);

} // namespace mines::solver
