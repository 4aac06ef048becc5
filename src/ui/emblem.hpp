#pragma once

#include "mines/ui/look.hpp"

namespace mines::ui {

inline constexpr int emblem_width = 39;
inline constexpr int emblem_height = 3;

/// A strip of a board, which shows off the theme.
void draw_emblem(Canvas& canvas, const Look& look, Point corner, bool with_cursor);

} // namespace mines::ui
