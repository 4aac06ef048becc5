#pragma once

#include "mines/ui/screen.hpp"

namespace mines::ui {

/// Starts playing at once.
[[nodiscard]] std::unique_ptr<Screen> replay_screen(Context& context, Recording recording);

/// The same viewer, stopped at the first guess or blunder. It must lie over the game's screen,
/// which takes up any game that is played on from it.
[[nodiscard]] std::unique_ptr<Screen> review_screen(Context& context, Recording recording);

} // namespace mines::ui
