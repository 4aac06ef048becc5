#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// Takes the rest of a game ID that has begun to arrive, and plays its board.
[[nodiscard]] std::unique_ptr<Screen> game_id_screen(Context& context, std::string_view start);

/// The game on that board, or else the screen above with the text and what is wrong with it.
[[nodiscard]] Destination open_game_id(Context& context, std::string_view text);

} // namespace mines::screens
