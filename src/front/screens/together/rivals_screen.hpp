#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// The player's wins and losses against each rival.
[[nodiscard]] std::unique_ptr<Screen> rivals_screen(Context& context);

} // namespace mines::screens
