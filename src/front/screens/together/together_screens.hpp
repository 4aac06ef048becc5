#pragma once

#include "front/screens/context.hpp"
#include "front/screens/screen.hpp"
#include "together/table/table.hpp"

namespace mines::screens {

/// Asks for the invitation that a host has sent, and joins that table.
[[nodiscard]] std::unique_ptr<Screen> join_screen(Context& context);

/// A table, from waiting for its players to its rematches.
[[nodiscard]] std::unique_ptr<Screen> match_screen(Context& context, ToTable table);

/// The player's wins and losses against each rival.
[[nodiscard]] std::unique_ptr<Screen> rivals_screen(Context& context);

/// Replays the boards of a race together, as many at a time as fit.
[[nodiscard]] std::unique_ptr<Screen> side_by_side_screen(Context& context, MatchRecord record);

/// The tables on this machine, and every way to begin one. It needs the host's connector.
[[nodiscard]] std::unique_ptr<Screen> together_screen(Context& context);

} // namespace mines::screens
