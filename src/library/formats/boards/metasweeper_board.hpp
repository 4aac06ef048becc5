#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/player_view.hpp"

#include <string_view>

/// Metasweeper's .board files hold a layout, a position or both. Pass `plain_text` of the file.
namespace mines::formats {

[[nodiscard]] bool is_metasweeper_board(std::string_view text);
[[nodiscard]] Layout layout_of_metasweeper_board(std::string_view text);
[[nodiscard]] PlayerView view_of_metasweeper_board(std::string_view text);

} // namespace mines::formats
