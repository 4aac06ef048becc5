#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

[[nodiscard]] std::unique_ptr<Screen> menu_screen(Context& context);

} // namespace mines::screens
