#pragma once

#include "front/screens/screen.hpp"
#include "game/learn/drill.hpp"

namespace mines::screens {

[[nodiscard]] std::unique_ptr<Screen> drill_screen(Context& context, const ToDrill& drill);

} // namespace mines::screens
