#pragma once

#include "mines/core/layout.hpp"
#include "mines/solver/hint.hpp"

namespace mines::solver {

struct HardestStep {
    Hint proof;
    PlayerView view; ///< All that easier steps open.
};

/// Plays a board by the easiest steps that there are, and gives the first of the hardest. Nothing
/// if single numbers do it all, or past the budget. The board must need no guess.
[[nodiscard]] std::optional<HardestStep> hardest_step(const Layout& layout, Position first,
                                                      Budget budget);

} // namespace mines::solver
