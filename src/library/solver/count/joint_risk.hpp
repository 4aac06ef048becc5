#pragma once

#include "counter.hpp"

#include <optional>

namespace mines::solver {

/// The chance of a mine in any of these covered cells. `counter` must hold the field's exact count,
/// and afterwards holds none. Nothing past the budget.
[[nodiscard]] std::optional<double> risk_of_any_in(Field& field, Counter& counter,
                                                   const Neighbours& cells, Budget& budget);

} // namespace mines::solver
