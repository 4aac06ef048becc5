#pragma once

#include "grids.hpp"

namespace mines::formats {

/// Throws a Fault for a grid that has a space or an empty spreadsheet cell in place of a 0. We skip
/// spaces between cells, so such a grid would silently become a smaller board. Nor can the spaces
/// be read as zeros, since editors trim them from the ends of lines.
void refuse_blank_cells(std::string_view text, std::span<const GridRow> rows, Shape shape);

} // namespace mines::formats
