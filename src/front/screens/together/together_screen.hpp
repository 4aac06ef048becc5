#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// The tables on this machine, and every way to begin one. It needs the host's connector.
[[nodiscard]] std::unique_ptr<Screen> together_screen(Context& context);

} // namespace mines::screens
