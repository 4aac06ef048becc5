#pragma once

#include "mines/core/game.hpp"

#include <string>

namespace mines::typed {

/// '.' covered, 'F' flag, '?' question mark, '*' mine, 'X' wrong flag, or the number.
[[nodiscard]] char symbol_at(const ShownBoard& board, Position at);

/// The board under its column numbers, each row after its own number. Hexagons are staggered.
[[nodiscard]] std::string labelled_picture(const ShownBoard& board);

} // namespace mines::typed
