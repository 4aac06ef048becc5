#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// Changes the keys of every action.
[[nodiscard]] std::unique_ptr<Screen> keys_screen(Context& context);

} // namespace mines::screens
