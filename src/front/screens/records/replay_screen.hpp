#pragma once

#include "front/screens/screen.hpp"

namespace mines::ui {

[[nodiscard]] std::unique_ptr<Screen> replay_screen(Context& context, ToReplay replay);

} // namespace mines::ui
