#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// The leaderboards: each player's best, with every win a key away.
[[nodiscard]] std::unique_ptr<Screen> scores_screen(Context& context);

} // namespace mines::screens
