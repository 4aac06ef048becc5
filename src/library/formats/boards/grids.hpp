#pragma once

#include "library/formats/lines.hpp"
#include "mines/core/layout.hpp"
#include "mines/core/player_view.hpp"

/// What the text formats' grids have in common.
namespace mines::formats {

struct GridRow {
    std::string cells;
    int line = 0;
};

/// As `take_grid`, with each row's line.
[[nodiscard]] std::vector<GridRow> take_rows(LineReader& lines, Size size,
                                             std::string_view symbols);

/// The rows are of one length. Throws if a digit from 1 to 8 does not fit the mines.
[[nodiscard]] Layout layout_in(std::span<const GridRow> rows, Shape shape);
/// Every cell but a digit is covered. Throws for a digit that no cell of this shape can show.
[[nodiscard]] PlayerView view_in(std::span<const GridRow> rows, Level level);

} // namespace mines::formats
