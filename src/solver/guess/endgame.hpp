#pragma once

#include "mines/solver/budget.hpp"
#include "solver/logic/field.hpp"

#include <optional>

namespace mines::solver {

struct Guess {
    Cell cell;
    /// Of winning the game from here, where every line of play has been tried.
    std::optional<double> chance;
};

/// With few layouts left, every line of play can be tried. Gives the reveal that wins in the most
/// layouts, or nothing if the search is too large. The field is left as it was.
[[nodiscard]] std::optional<Guess> solve_endgame(Field& field, Budget& budget);

} // namespace mines::solver
