#pragma once

#include "mines/ui/screen.hpp"

namespace mines::ui {

[[nodiscard]] std::unique_ptr<Screen> replay_screen(Context& context, Recording recording);

} // namespace mines::ui
