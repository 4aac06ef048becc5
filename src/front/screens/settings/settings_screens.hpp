#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// Changes the keys of every action.
[[nodiscard]] std::unique_ptr<Screen> keys_screen(Context& context);

/// Each change shows at once, and is saved at once.
[[nodiscard]] std::unique_ptr<Screen> settings_screen(Context& context);

} // namespace mines::screens
