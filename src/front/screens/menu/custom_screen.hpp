#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// The form for a board of any size.
[[nodiscard]] std::unique_ptr<Screen> custom_screen(Context& context);

} // namespace mines::screens
