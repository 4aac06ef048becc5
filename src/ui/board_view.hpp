#pragma once

#include "mines/core/game.hpp"
#include "mines/ui/look.hpp"

#include <functional>

namespace mines::ui {

/// How one cell of the board is drawn.
struct Tile {
    char32_t symbol = U' ';
    Role role = Role::open;
    bool stands_out = false; ///< Keeps its own style even under the cursor.
};

[[nodiscard]] Tile number_tile(int number);
[[nodiscard]] Tile tile_of(const Look& look, const Game& game, Position at);
void draw_tile(Canvas& canvas, const Look& look, Box box, Tile tile, bool under_cursor);

/// The framed window onto a board, which follows the cursor.
class BoardView {
public:
    /// Fits the board to the room that it is given, and gives the size of the result.
    [[nodiscard]] Box measure(Size board, int columns, int rows);

    /// Draws at the size last measured. Without a cursor, the view stays where it is.
    void draw(Canvas& canvas, const Look& look, Point corner, std::optional<Position> cursor,
              const std::function<Tile(Position)>& tile_at);

    [[nodiscard]] std::optional<Position> cell_under(Point point) const;

    /// After a click the board must not move under the mouse, so the margin is given up.
    bool steady = false;

private:
    void draw_frame(Canvas& canvas, const Look& look) const;

    Size board_;
    Size shown_;     // In cells.
    Position first_; // The cell at the top left.
    Point origin_;   // Where that cell is drawn.
    int cell_width_ = 3;
    int border_ = 1;
    int padding_ = 0;
};

} // namespace mines::ui
