#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// The lessons, with the choice on the next one, and the drills.
[[nodiscard]] std::unique_ptr<Screen> course_screen(Context& context);

} // namespace mines::screens
