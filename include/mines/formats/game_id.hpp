#pragma once

#include "mines/core/recording.hpp"

#include <string>
#include <string_view>

/// The game IDs of Simon Tatham's Mines: "WxH:X,Y,mHEX".
namespace mines::formats {

[[nodiscard]] bool looks_like_game_id(std::string_view text);

/// Spaces and line breaks are ignored, since a long ID gets wrapped.
[[nodiscard]] Recording read_game_id(std::string_view text);

[[nodiscard]] inline bool has_game_id(Size size) {
    return size.shape == Shape::square;
}

/// Masked, with the game's starting cell or else its first reveal. Throws if it has no ID.
[[nodiscard]] std::string game_id_of(const Recording& recording);

} // namespace mines::formats
