#pragma once

#include "board_page.hpp"
#include "mines/ui/context.hpp"

namespace mines::ui {

/// How the context's session looks: while it is played, paused or over.
[[nodiscard]] BoardPage game_page(const Context& context, bool paused, int columns, Instant now);

} // namespace mines::ui
