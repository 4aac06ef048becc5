#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/pattern.hpp"

namespace mines::solver {

/// True if the player needs this pattern to make progress: every easiest proof of a safe cell uses
/// it. For all-mines, true if a single clue proves a mine.
[[nodiscard]] bool needs_pattern(const PlayerView& view, Pattern pattern);

/// A small game, played by proved moves up to a position that needs the pattern.
[[nodiscard]] Recording lay_puzzle(Pattern pattern, Random& random);

/// Returns the mines that are obvious because a number equals its count of covered neighbours.
[[nodiscard]] std::vector<Position> plain_mines(const PlayerView& view);

} // namespace mines::solver
