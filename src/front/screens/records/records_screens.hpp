#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"

namespace mines::screens {

enum class RecordsTab : std::uint8_t { bests, games, progress, leaderboard, dailies };

/// It opens on the level that the player last played in earnest.
[[nodiscard]] std::unique_ptr<Screen> records_screen(Context& context, RecordsTab tab);

[[nodiscard]] std::unique_ptr<Screen> replay_screen(Context& context, ToReplay replay);

} // namespace mines::screens
