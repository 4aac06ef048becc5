#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/pattern.hpp"

namespace mines::solver {

/// True if the pattern is the way on from here: every easiest proof of a safe cell uses it, and
/// nothing easier proves one. For all-mines, true if a clue proves a mine.
[[nodiscard]] bool needs_pattern(const PlayerView& view, Pattern pattern);

/// A small game, played by proved moves up to a position that needs the pattern.
[[nodiscard]] Recording lay_puzzle(Pattern pattern, Random& random);

/// The mines that a number equal to its covered neighbours shows at a glance.
[[nodiscard]] std::vector<Position> plain_mines(const PlayerView& view);

} // namespace mines::solver
