#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

/// The last thirty days, with the player's result on each.
[[nodiscard]] std::unique_ptr<Screen> dailies_screen(Context& context);

/// Charts of the player's games in one contest. Unjudged games are judged while it is open.
[[nodiscard]] std::unique_ptr<Screen> progress_screen(Context& context, const Contest& part);

/// The menu of the scores, the statistics, the history and the past dailies.
[[nodiscard]] std::unique_ptr<Screen> records_screen(Context& context);

[[nodiscard]] std::unique_ptr<Screen> replay_screen(Context& context, ToReplay replay);

/// The leaderboards: each player's best, with every win a key away.
[[nodiscard]] std::unique_ptr<Screen> scores_screen(Context& context);

} // namespace mines::screens
