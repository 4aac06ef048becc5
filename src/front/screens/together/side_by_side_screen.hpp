#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"
#include "together/table/table.hpp"

namespace mines::screens {

/// Replays the boards of a race together, as many at a time as fit.
[[nodiscard]] std::unique_ptr<Screen> side_by_side_screen(Context& context, MatchRecord record);

} // namespace mines::screens
