#pragma once

#include "mines/core/recording.hpp"

#include <string>
#include <string_view>

/// Boards as one line of text. These are the game IDs of Simon Tatham's Mines, "WxH:X,Y,mHEX", and
/// for reading also PTTACG's links, "b=SIZE&m=MINES". Either may be part of a web address.
namespace mines::formats {

[[nodiscard]] bool looks_like_game_id(std::string_view text);
[[nodiscard]] bool looks_like_web_address(std::string_view text);

/// Spaces and line breaks are ignored, since a long ID gets wrapped.
[[nodiscard]] Recording read_game_id(std::string_view text);

[[nodiscard]] inline bool has_game_id(Size size) {
    return size.shape == Shape::square;
}

/// Writes a masked ID that starts at the start cell or first reveal. Throws unless `has_game_id`.
[[nodiscard]] std::string game_id_of(const Recording& recording);

} // namespace mines::formats
