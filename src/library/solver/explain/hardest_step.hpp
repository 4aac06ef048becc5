#pragma once

#include "mines/core/layout.hpp"
#include "mines/solver/hint.hpp"

namespace mines::solver {

struct HardestStep {
    Hint proof;
    PlayerView view; ///< The position just before the step.
};

/// Solves a no-guess board, always by the easiest step, and returns the first step of the hardest
/// tier. Returns nothing if single numbers clear the board, or if the budget runs out.
[[nodiscard]] std::optional<HardestStep> hardest_step(const Layout& layout, Position first,
                                                      Budget budget);

} // namespace mines::solver
