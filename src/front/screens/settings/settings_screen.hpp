#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// Each change shows at once, and is saved at once.
[[nodiscard]] std::unique_ptr<Screen> settings_screen(Context& context);

} // namespace mines::screens
