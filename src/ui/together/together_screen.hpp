#pragma once

#include "mines/ui/context.hpp"
#include "mines/ui/screen.hpp"

namespace mines::ui {

/// The tables on this machine, and every way to begin one. Both need the host's venue.
[[nodiscard]] std::unique_ptr<Screen> together_screen(Context& context);

/// For the menu: who is waiting, or that a seat is being kept. Usually nothing.
[[nodiscard]] std::string together_news(Context& context);

} // namespace mines::ui
