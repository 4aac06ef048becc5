#pragma once

#include "front/screens/look.hpp"

/// A piece of a board, which shows off the theme.
namespace mines::screens {

inline constexpr int sample_width = 41;

/// The rows of the best strip that fits above a list, with a blank one below it. 0 if none fits.
[[nodiscard]] int sample_rows(int columns, int rows);

/// As much of it as fits in the box, in cells of the player's size where those fit.
void draw_sample_board(Canvas& canvas, const Look& look, Box box, bool with_cursor);

} // namespace mines::screens
