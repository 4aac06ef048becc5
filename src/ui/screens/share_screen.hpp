#pragma once

#include "mines/ui/screen.hpp"

namespace mines::ui {

/// The board's game ID, with nothing beside it that a selection could pick up.
[[nodiscard]] std::unique_ptr<Screen> share_screen(Context& context, const Recording& recording);

} // namespace mines::ui
