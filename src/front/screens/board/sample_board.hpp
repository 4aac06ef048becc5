#pragma once

#include "board_view.hpp"

namespace mines::screens {

/// A picture of a game under way, for the menu and the settings. It is a real position, so every
/// number in it is true.
class SampleBoard {
public:
    /// Takes the largest cells, up to `most`, at which the whole level fits the room. Where none
    /// do, the picture is a corner of the board, and all that has been opened lies inside that
    /// corner.
    void arrange(Level level, Point room, CellSize most);
    [[nodiscard]] Point size() const;
    void draw(Canvas& canvas, const Look& look, Point corner, bool with_cursor) const;

private:
    Geometry geometry_;
    std::optional<Game> game_;
};

} // namespace mines::screens
