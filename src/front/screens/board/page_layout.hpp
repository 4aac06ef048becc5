#pragma once

#include "geometry.hpp"

namespace mines::screens {

/// Where the parts of a board's screen go. It follows from the sizes of the board and the window
/// alone, so nothing moves as words come and go.
struct PageLayout {
    Geometry board;
    Box header; ///< These three have no height where the window has no room for them.
    Box panel;
    Box below;

    [[nodiscard]] int note_columns() const { return has_panel() ? panel.width : below.width; }
    [[nodiscard]] bool has_panel() const { return panel.height > 0; }
    /// There is room for more than a few lines of text.
    [[nodiscard]] bool is_roomy() const { return has_panel() || below.height >= 8; }
};

/// With the largest cells that show the whole board, unless their size is fixed. Smaller tiles with
/// a panel come before larger ones without. Expert stands upright where more of it shows so.
[[nodiscard]] PageLayout lay_out(Size board, std::optional<CellSize> fixed, Point window);

/// For words that the usual layout has no room for: the board gives way.
[[nodiscard]] PageLayout lay_out_above(int rows, const Geometry& usual,
                                       std::optional<CellSize> fixed, Point window);

} // namespace mines::screens
