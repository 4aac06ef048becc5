#pragma once

#include "mines/ui/screen.hpp"

namespace mines::ui {

/// Plays the context's session. One that has already started opens paused.
[[nodiscard]] std::unique_ptr<Screen> game_screen(Context& context);

/// Makes a new session at this level, and gives its screen.
[[nodiscard]] std::unique_ptr<Screen> start_game(Context& context, Level level);

[[nodiscard]] std::unique_ptr<Screen> start_daily(Context& context, int day);

} // namespace mines::ui
