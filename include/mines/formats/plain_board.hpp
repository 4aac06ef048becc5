#pragma once

#include "mines/core/layout.hpp"

#include <string>
#include <string_view>

/// Each reader in this layer takes a file's bytes, and throws a Fault that names the place.
namespace mines::formats {

/// A plain board has one line a row: '*' or 'x' for a mine, and '.' or a digit for a safe cell. The
/// text does not record the board's shape, so the caller gives it.
[[nodiscard]] Layout read_plain_board(std::string_view bytes, Shape shape = Shape::square);
[[nodiscard]] std::string write_plain_board(const Layout& layout);

} // namespace mines::formats
