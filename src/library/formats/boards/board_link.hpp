#pragma once

#include "mines/core/layout.hpp"

#include <string_view>

/// The board links of the PTTACG ZiNi calculator and of LlamaSweeper: "b=SIZE&m=MINES", alone or
/// after the "?" of a web address. Both functions take the text in lower case.
namespace mines::formats {

[[nodiscard]] bool is_board_link(std::string_view text);
[[nodiscard]] Layout read_board_link(std::string_view text);

} // namespace mines::formats
