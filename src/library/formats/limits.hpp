#pragma once

#include "mines/core/layout.hpp"

namespace mines::formats {

/// Every function here throws a Fault for a board that we cannot play.
void check_size(Size size);
void check_level(Level level);
[[nodiscard]] Layout playable(const MineMap& mines);
/// Builds a layout from rows of equal length, in which '*' and 'x' are mines.
[[nodiscard]] Layout playable(const std::vector<std::string>& rows, Shape shape = Shape::square);

} // namespace mines::formats
