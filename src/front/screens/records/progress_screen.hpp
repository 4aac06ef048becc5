#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// Charts of the player's games in one part of the statistics. It judges them while it shows.
[[nodiscard]] std::unique_ptr<Screen> progress_screen(Context& context, const Contest& part);

} // namespace mines::screens
