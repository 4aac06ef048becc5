#pragma once

#include "mines/ui/context.hpp"
#include "mines/ui/screen.hpp"

namespace mines::ui {

/// Takes the rest of a game ID that has begun to arrive, and plays its board.
[[nodiscard]] std::unique_ptr<Screen> game_id_screen(Context& context, std::string_view start);

} // namespace mines::ui
