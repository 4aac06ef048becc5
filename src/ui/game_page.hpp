#pragma once

#include "board_page.hpp"
#include "mines/ui/context.hpp"

namespace mines::ui {

/// The lines that end a game, in play and in a replay. `remark` follows the headline.
void show_result(BoardPage& page, const Look& look, const Result& result, const std::string& remark,
                 int columns);

/// How the context's session looks: while it is played, paused or over.
[[nodiscard]] BoardPage game_page(const Context& context, bool paused, int columns, Instant now);

} // namespace mines::ui
