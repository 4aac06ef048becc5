#pragma once

#include "learn/drill.hpp"
#include "ui/screen.hpp"

namespace mines::ui {

[[nodiscard]] std::unique_ptr<Screen> drill_screen(Context& context, const ToDrill& drill);

} // namespace mines::ui
