#pragma once

#include "mines/core/game.hpp"

#include <string>
#include <string_view>

/// The .mine format holds what a player sees, under a line "WIDTHxHEIGHTxMINES". Flags and other
/// marks are read as covered cells. The text does not record the board's shape, so the caller gives
/// it. A Metasweeper .board file is read too, and is always of squares.
namespace mines::formats {

/// Flags and every other mark are read as covered cells.
/// The text does not say which shape it has. A Metasweeper .board is always of squares.
[[nodiscard]] PlayerView read_position(std::string_view bytes, Shape shape = Shape::square);
[[nodiscard]] std::string write_position(const Game& game);

} // namespace mines::formats
