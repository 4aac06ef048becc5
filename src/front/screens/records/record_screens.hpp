#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// The way to the scores, the statistics, the history and the past dailies.
[[nodiscard]] std::unique_ptr<Screen> records_screen(Context& context);

} // namespace mines::screens
