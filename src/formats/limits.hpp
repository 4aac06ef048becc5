#pragma once

#include "mines/core/layout.hpp"

#include <cstddef>

namespace mines::formats {

/// Room for the largest board as spaced UTF-16, and about fifty times the longest real replay.
inline constexpr std::size_t largest_file_mib = 16;
inline constexpr std::size_t largest_file = largest_file_mib << 20;

/// Each throws a Fault for a board that we cannot play.
void check_size(Size size);
void check_level(Level level);
[[nodiscard]] Layout playable(const MineMap& mines);
/// From rows of one length, in which '*' and 'x' are mines.
[[nodiscard]] Layout playable(const std::vector<std::string>& rows, Shape shape = Shape::square);

} // namespace mines::formats
