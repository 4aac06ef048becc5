#pragma once

#include "library/solver/count/counter.hpp"

namespace mines::solver {

/// Some guesses, such as a 50/50, must be made whatever else is opened first. If `cell` is part of
/// one, returns the cells to choose among, and otherwise none. `counted` must hold the field's
/// exact count, with its certain cells settled. The field is left as it was.
[[nodiscard]] std::vector<Cell> forced_guess_at(Field& field, const Counter& counted, Cell cell,
                                                Budget& budget);

} // namespace mines::solver
