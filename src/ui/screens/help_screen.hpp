#pragma once

#include "mines/ui/screen.hpp"

namespace mines::ui {

/// The keys in force, made from the table of actions.
[[nodiscard]] std::unique_ptr<Screen> help_screen(Context& context);

} // namespace mines::ui
