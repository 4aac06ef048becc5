#pragma once

#include "ui/context.hpp"
#include "ui/screen.hpp"

namespace mines::ui {

/// The leaderboards: each player's best, with every win a key away.
[[nodiscard]] std::unique_ptr<Screen> scores_screen(Context& context);

} // namespace mines::ui
