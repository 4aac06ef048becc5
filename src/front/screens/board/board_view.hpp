#pragma once

#include "geometry.hpp"
#include "tile.hpp"

namespace mines::screens {

/// The window onto a board. It follows the cursor, and scrolls by the wheel and by its frame.
class BoardView {
public:
    /// Gives the view a new place and size, and scrolls the focus into sight if there is one.
    void arrange(const Geometry& geometry, std::optional<Position> focus);
    void draw(Canvas& canvas, const Look& look, const TileAt& tile_at,
              std::optional<Position> cursor) const;

    /// This is the geometry of the latest frame.
    [[nodiscard]] const Geometry& geometry() const { return geometry_; }

    /// Says whether the report was one that scrolls: the wheel, or a press on the frame.
    bool scroll(const MouseReport& report);
    /// The cell in sight that is nearest to this one.
    [[nodiscard]] Position within_sight(Position at) const;

    /// The view usually scrolls before the cursor reaches its edge. After a click it does not,
    /// since the board must not move under the mouse.
    bool steady = false;

private:
    [[nodiscard]] Position cells_to_scroll(const MouseReport& report) const;
    void draw_frame(Canvas& canvas, const Look& look) const;

    Geometry geometry_;
};

} // namespace mines::screens
