#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// The form for a board of any size.
[[nodiscard]] std::unique_ptr<Screen> custom_screen(Context& context);

/// Takes the rest of a game ID that has begun to arrive, and plays its board.
[[nodiscard]] std::unique_ptr<Screen> game_id_screen(Context& context, std::string_view start);

/// Starts a game on the pasted board. A bad text opens the paste screen, with its mistake.
[[nodiscard]] Destination open_game_id(Context& context, std::string_view text);

[[nodiscard]] std::unique_ptr<Screen> menu_screen(Context& context);

} // namespace mines::screens
