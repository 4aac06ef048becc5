#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

[[nodiscard]] std::unique_ptr<Screen> replay_screen(Context& context, ToReplay replay);

} // namespace mines::screens
