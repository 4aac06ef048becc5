#pragma once

#include "counter.hpp"

#include <optional>

namespace mines::solver {

/// Settles those of the cells that are unknown.
void settle_as_safe(Field& field, const Neighbours& cells);

/// Returns the chance that at least one of these covered cells is a mine, or nothing if the budget
/// runs out. `counter` must hold the field's exact count, and this call overwrites it.
[[nodiscard]] std::optional<double> risk_of_any_in(Field& field, Counter& counter,
                                                   const Neighbours& cells, Budget& budget);

} // namespace mines::solver
