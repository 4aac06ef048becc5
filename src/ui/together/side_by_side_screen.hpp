#pragma once

#include "mines/match/internal/table.hpp"
#include "mines/ui/context.hpp"
#include "mines/ui/screen.hpp"

namespace mines::ui {

/// Replays the boards of a race together, as many at a time as fit.
[[nodiscard]] std::unique_ptr<Screen> side_by_side_screen(Context& context, match::Record record);

} // namespace mines::ui
