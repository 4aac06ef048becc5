#pragma once

#include "geometry.hpp"
#include "mines/core/shown_board.hpp"

namespace mines::screens {

/// What one cell shows, whatever its size.
struct Tile {
    char32_t symbol = U' ';
    Role role = Role::open;
    bool raised = true;      ///< Open ground is flat.
    bool stands_out = false; ///< Keeps its own style even under the cursor.
    int percent = 0;         ///< From 1 to 99, it takes the symbol's place where there is room.
    bool is_tinted = false;  ///< Open ground that keeps its ink beside the cursor.
};

[[nodiscard]] Tile number_tile(int number);
/// The face must not be an open one.
[[nodiscard]] Tile face_tile(const Look& look, Face face);
[[nodiscard]] Tile tile_of(const Look& look, const ShownBoard& board, Position at);

/// The same tile as a neighbour of the cursor. One that is marked in some other way stays as it is.
[[nodiscard]] Tile near_cursor(Tile tile);

using canvas::Colour;

[[nodiscard]] Style style_of(const Look& look, const Tile& tile);
inline constexpr Colour first_grey = 232;
/// Where the symbol stands.
[[nodiscard]] Point middle_of(Box box);
/// The shade of a tile's lower edge. Themes need not name it, so a player's own gets one too.
[[nodiscard]] Colour darker(Colour colour);
/// What goes on a tile once its face is drawn, in the style of that face.
void draw_symbol(Canvas& canvas, const Look& look, Box box, Tile tile, Style face,
                 bool under_cursor);
/// The box has one of the cell sizes.
void draw_tile(Canvas& canvas, const Look& look, Box box, Tile tile, bool under_cursor);
/// Open ground in a basic colour may look just like the window, so lines must show where it ends.
[[nodiscard]] bool needs_outline(const Look& look);
/// The ground that shows between the tiles, continued around them. It goes on last.
void draw_tile_margins(Canvas& canvas, const Look& look, const Geometry& geometry);

} // namespace mines::screens
