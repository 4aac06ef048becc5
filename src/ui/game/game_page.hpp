#pragma once

#include "../board/board_page.hpp"
#include "mines/ui/context.hpp"

namespace mines::ui {

/// The header, the tiles and the tips of the context's session: while it is played, paused or over.
[[nodiscard]] BoardPage game_page(const Context& context, const Canvas& canvas, bool paused,
                                  bool flag_mode, Instant now);

/// Says that the two-handed keys are on: always in a panel, and otherwise before the first move.
void show_block_reminder(BoardPage& page, const Context& context);

/// Notices, and what stands in the way of saving. They show in every state of the game.
void show_warnings(BoardPage& page, const Context& context);

} // namespace mines::ui
