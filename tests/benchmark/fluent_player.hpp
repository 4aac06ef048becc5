#pragma once

#include "mines/core/game.hpp"
#include "platform/canvas/input.hpp"

namespace mines::test {

/// The next few keys of a player who sees only the screen, makes only proved moves, and looks for
/// the most cells for the fewest keys. With `two_handed` it uses the QWERTY block too.
[[nodiscard]] std::vector<canvas::Key> fluent_keys(const Game& game, Position cursor,
                                                   bool two_handed);

} // namespace mines::test
