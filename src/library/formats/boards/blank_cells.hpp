#pragma once

#include "grids.hpp"

namespace mines::formats {

/// Some programs print a space, or leave a spreadsheet's cell empty, where a board has a 0. We skip
/// the spaces between cells, so such a grid would silently become a smaller board. It cannot be
/// read either, since editors trim the ends of lines. This throws a Fault for it.
void refuse_blank_cells(std::string_view text, std::span<const GridRow> rows, Shape shape);

} // namespace mines::formats
