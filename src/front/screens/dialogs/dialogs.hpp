#pragma once

#include "front/screens/screen.hpp"
#include "game/play/daily.hpp"

namespace mines::screens {

/// The keys in force, made from the table of actions.
/// It opens at the chapter with that title, or else at the first.
[[nodiscard]] std::unique_ptr<Screen> help_screen(Context& context, std::string chapter = "");

/// The board's game ID, with nothing beside it that a selection could pick up.
[[nodiscard]] std::unique_ptr<Screen> share_screen(Context& context, const Recording& recording);
/// This one shows the line that tells of a finished daily.
[[nodiscard]] std::unique_ptr<Screen> share_screen(Context& context,
                                                   const play::DailyResult& daily);

/// For a club's member: a new code that makes another key theirs too. Null if none can be made.
[[nodiscard]] std::unique_ptr<Screen> link_screen(Context& context);

} // namespace mines::screens
