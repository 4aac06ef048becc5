#pragma once

#include "mines/core/layout.hpp"

#include <string>
#include <string_view>

/// Each reader in this layer takes a file's bytes, and throws a Fault that names the place.
namespace mines::formats {

/// One line a row: '*' or 'x' for a mine; '.', '0' or the clue's digit for a safe cell.
/// The text does not say which shape it has.
[[nodiscard]] Layout read_plain_board(std::string_view bytes, Shape shape = Shape::square);
[[nodiscard]] std::string write_plain_board(const Layout& layout);

} // namespace mines::formats
