#pragma once

#include "geometry.hpp"
#include "tile.hpp"

namespace mines::screens {

/// Draws the cells that are in sight. Small cells, and all cells where there are no blocks or no
/// colours, are ruled with lines. The rest are tiles with gaps between them.
void draw_cells(Canvas& canvas, const Look& look, const Geometry& geometry, const TileAt& tile_at,
                std::optional<Position> cursor);

} // namespace mines::screens
