#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// The last thirty days, with the player's result on each.
[[nodiscard]] std::unique_ptr<Screen> dailies_screen(Context& context);

} // namespace mines::screens
