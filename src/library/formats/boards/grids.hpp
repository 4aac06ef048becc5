#pragma once

#include "library/formats/lines.hpp"
#include "mines/core/layout.hpp"
#include "mines/core/player_view.hpp"

namespace mines::formats {

struct GridRow {
    std::string cells;
    int line = 0;
};

/// Reads a grid as `take_grid` does, and also records the line number of each row.
[[nodiscard]] std::vector<GridRow> take_rows(LineReader& lines, Size size,
                                             std::string_view symbols);

/// Builds a layout from rows of equal length. Throws if a digit 1 to 8 does not fit the mines.
[[nodiscard]] Layout layout_in(std::span<const GridRow> rows, Shape shape);
/// Reads digits as open cells and all else as covered. Throws for a digit too high for the shape.
[[nodiscard]] PlayerView view_in(std::span<const GridRow> rows, Level level);

} // namespace mines::formats
