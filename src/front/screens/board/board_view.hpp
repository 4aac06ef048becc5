#pragma once

#include "tile.hpp"

#include <functional>

namespace mines::screens {

using TileAt = std::function<Tile(Position)>;

/// The window onto a board. It follows the cursor, and scrolls by the wheel and by its frame.
class BoardView {
public:
    /// Takes a new place and size, and scrolls to the focus if there is one.
    void arrange(const Geometry& geometry, std::optional<Position> focus);
    void draw(Canvas& canvas, const Look& look, const TileAt& tile_at,
              std::optional<Position> cursor) const;

    /// This is the geometry of the latest frame.
    [[nodiscard]] const Geometry& geometry() const { return geometry_; }

    /// Says whether the report was one that scrolls: the wheel, or a press on the frame.
    bool scroll(const MouseReport& report);
    /// The nearest cell that shows.
    [[nodiscard]] Position within_sight(Position at) const;

    /// After a click the board must not move under the mouse, so the margin is given up.
    bool steady = false;

private:
    [[nodiscard]] Position cells_to_scroll(const MouseReport& report) const;
    void draw_squares(Canvas& canvas, const Look& look, const TileAt& tile_at,
                      std::optional<Position> cursor) const;
    void draw_frame(Canvas& canvas, const Look& look) const;

    Geometry geometry_;
};

} // namespace mines::screens
