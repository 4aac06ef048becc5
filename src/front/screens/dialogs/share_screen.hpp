#pragma once

#include "front/screens/screen.hpp"
#include "game/play/daily.hpp"

namespace mines::screens {

/// The board's game ID, with nothing beside it that a selection could pick up.
[[nodiscard]] std::unique_ptr<Screen> share_screen(Context& context, const Recording& recording);
/// This one shows the line that tells of a finished daily.
[[nodiscard]] std::unique_ptr<Screen> share_screen(Context& context,
                                                   const play::DailyResult& daily);

} // namespace mines::screens
