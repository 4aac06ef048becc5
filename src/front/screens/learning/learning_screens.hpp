#pragma once

#include "front/screens/screen.hpp"
#include "game/learn/drill.hpp"

namespace mines::screens {

/// The lessons, with the choice on the next one, and the drills.
[[nodiscard]] std::unique_ptr<Screen> course_screen(Context& context,
                                                    std::optional<std::size_t> lesson);

[[nodiscard]] std::unique_ptr<Screen> drill_screen(Context& context, const Request& request);

} // namespace mines::screens
