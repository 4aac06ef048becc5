#pragma once

#include "front/screens/screen.hpp"

namespace mines::ui {

[[nodiscard]] std::unique_ptr<Screen> menu_screen(Context& context);

} // namespace mines::ui
