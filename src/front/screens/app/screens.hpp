#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// The only place where one feature's screen is built for another.
[[nodiscard]] std::unique_ptr<Screen> screen_for(Context& context, Destination destination);

} // namespace mines::screens
