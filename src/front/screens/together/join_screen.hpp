#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// Takes the line that a host has sent.
[[nodiscard]] std::unique_ptr<Screen> join_screen(Context& context);

} // namespace mines::screens
