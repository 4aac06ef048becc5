#pragma once

#include "mines/ui/screen.hpp"

namespace mines::ui {

[[nodiscard]] std::unique_ptr<Screen> scores_screen(Context& context);
[[nodiscard]] std::unique_ptr<Screen> statistics_screen(Context& context);
/// The player's own games only, so a kiosk's guests cannot reach each other's.
[[nodiscard]] std::unique_ptr<Screen> history_screen(Context& context);

} // namespace mines::ui
