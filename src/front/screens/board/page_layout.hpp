#pragma once

#include "geometry.hpp"

namespace mines::screens {

/// Where the parts of a board's screen go. It follows from the sizes of the board and the window
/// alone, so nothing moves as words come and go.
struct PageLayout {
    Geometry board;
    bool has_top_row = false;
    /// The counter, the bar and the clock. Each of these three boxes is empty if it has no
    /// room.
    Box header;
    Box panel; ///< For words beside the board.
    Box below; ///< From under the board, or the panel, down to the row of keys.

    [[nodiscard]] int note_columns() const { return has_panel() ? panel.width : below.width; }
    [[nodiscard]] bool has_panel() const { return panel.height > 0; }
    /// There is room for more than a few lines of text.
    [[nodiscard]] bool is_roomy() const { return has_panel() || below.height >= 7; }
};

/// Takes the largest cells that show the whole board, unless their size is fixed. Smaller tiles
/// with a panel come before larger ones without. Expert stands upright where more of it shows so.
[[nodiscard]] PageLayout lay_out(Size board, std::optional<CellSize> fixed, Point window);

/// Makes the board give way, so that `rows` are free between it and the row of keys.
[[nodiscard]] PageLayout lay_out_above(int rows, const Geometry& usual,
                                       std::optional<CellSize> fixed, Point window);

} // namespace mines::screens
