#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// Plays the context's session.
[[nodiscard]] std::unique_ptr<Screen> game_screen(Context& context);

} // namespace mines::screens
