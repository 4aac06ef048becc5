#pragma once

#include "tile.hpp"

#include <functional>

namespace mines::screens {

/// Draws a board of hexagons so that each, covered or open, stands apart from its six neighbours.
void draw_honeycomb(Canvas& canvas, const Look& look, const Geometry& geometry,
                    const std::function<Tile(Position)>& tile_at, std::optional<Position> cursor);

} // namespace mines::screens
