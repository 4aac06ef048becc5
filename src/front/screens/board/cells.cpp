#include "cells.hpp"

#include "front/screens/widgets/dots.hpp"
#include "library/unicode/formatted.hpp"

namespace mines::screens {
namespace {

using canvas::terminal_colour;
using settings::CursorStyle;

constexpr Colour first_fixed_colour = 16; // Those below differ from terminal to terminal.
constexpr Colour first_grey = 232;
constexpr int rows_for_signs = 4;

struct DrawnCell {
    Box box;
    Tile tile;
    Style own;  ///< The style of its symbol.
    Style face; ///< The cursor's style where that is on it, and otherwise its own.
    bool has_cursor;
};

/// The shade of a tile's lower edge. Themes need not name it, so a player's own gets one too.
Colour darker(Colour colour) {
    if (colour >= first_grey) {
        return static_cast<Colour>(std::max<int>(first_grey, colour - (colour > 243 ? 4 : 3)));
    }
    if (colour < first_fixed_colour) {
        return colour > 8 ? static_cast<Colour>(colour - 8) : colour;
    }
    const int cube = colour - first_fixed_colour;
    const std::array levels{cube / 36, cube / 6 % 6, cube % 6};
    int shade = 0;
    for (const int level : levels) {
        shade = 6 * shade + std::max(level - 1, 0);
    }
    return static_cast<Colour>(shade > 0 ? first_fixed_colour + shade : first_grey + 2);
}

/// Where the symbol stands. The last column, and from two rows up the last half row, are the gap.
Point middle_of(Box box) {
    return {box.x + (box.width - (box.height > 1 ? 2 : 1)) / 2, box.y + (box.height - 1) / 2};
}

bool is_blank(const Look& look, const Tile& tile) {
    return tile.symbol == U' ' || tile.symbol == look.symbols.covered;
}

/// Empty where the cell is too small for a large sign, or there is none for its symbol.
Sign sign_in(const Look& look, const DrawnCell& cell) {
    const bool has_room =
        cell.box.height >= rows_for_signs && !look.is_ascii() && cell.tile.percent == 0;
    return has_room ? sign_for(cell.tile.symbol, cell.box.height > rows_for_signs) : Sign();
}

void stamp_sign(Dots& dots, const DrawnCell& cell, const Sign& sign) {
    const Box face{cell.box.x, 2 * cell.box.y, cell.box.width - 1, 2 * cell.box.height - 1};
    if (cell.own != cell.face) { // The cursor is a ring round the mark's own colour.
        dots.fill({face.x + 1, face.y + 1, face.width - 2, face.height - 2}, paper_of(cell.own));
    }
    dots.stamp({face.x + (face.width + 1 - static_cast<int>(sign[0].size())) / 2,
                face.y + (face.height - static_cast<int>(sign.size())) / 2},
               sign, ink_of(cell.own));
}

/// A covered cell has a line at its right and one under it, in one ink on its own colour. So a row
/// of them is a grid with no change of colour, which is what a slow link pays for.
void draw_ruled(Canvas& canvas, const Look& look, const DrawnCell& cell) {
    const Box box = cell.box;
    const bool is_ascii = look.is_ascii();
    const bool has_colour = paper_of(cell.face) != terminal_colour;
    // In the narrowest cell a sign's own colour sets it apart, and a second style for its rule
    // would make a cursor step half as long again.
    const bool is_filled = box.width == 2 && has_colour && !is_blank(look, cell.tile) &&
                           cell.face.paper != look.theme[Role::covered].paper;
    if (!cell.tile.raised || is_filled) {
        canvas.fill(box, cell.face); // Blanks take the digit's style, to save changes of colour.
        return;
    }
    const Style rule{look.theme[Role::covered].ink, cell.face.paper, false, false,
                     cell.face.reverse};
    char32_t pattern = U' ';
    if (!has_colour && cell.tile.symbol == U' ') { // Only a pattern can show that it is covered.
        const bool is_near = cell.tile.role == Role::near_covered;
        pattern = (is_ascii ? U":%" : U"░▒")[is_near ? 1 : 0];
    }
    Style underlined = rule;
    underlined.underline = !is_ascii; // The Linux console has no underline in colour.
    canvas.fill(box, rule, pattern);
    const bool has_foot = is_ascii && (box.height > 1 || pattern != U'%');
    canvas.fill({box.x, box.y + box.height - 1, box.width, 1}, underlined,
                has_foot ? U'_' : pattern);
    for (int y = 0; y < box.height && (box.width > 1 || has_colour); ++y) {
        canvas.put({box.x + box.width - 1, box.y + y}, is_ascii ? U'|' : U'▕',
                   y + 1 == box.height ? underlined : rule);
    }
}

/// The points of a hexagon reach into the rows above and below, between the cells there.
void paint_hexagon(Dots& dots, Box box, Colour colour) {
    const int half = (box.width - 2) / 2;
    const int height = 2 * box.height + half;
    for (int y = 0; y < height; ++y) {
        const int reach = std::min({y, height - 1 - y, half});
        dots.fill({box.x + half - reach, 2 * box.y + y - (half + 1) / 2, 2 * reach + 1, 1}, colour);
    }
}

void paint_tile(Dots& dots, const DrawnCell& cell, bool is_hexagon) {
    const Box box = cell.box;
    const Colour colour = paper_of(cell.face);
    if (is_hexagon) {
        paint_hexagon(dots, box, colour);
        return;
    }
    dots.fill({box.x, 2 * box.y, box.width - 1, 2 * box.height - 1}, colour);
    if (cell.tile.raised) {
        dots.fill({box.x, 2 * (box.y + box.height - 1), box.width - 1, 1}, darker(colour));
    }
}

/// A symbol as a character. An empty open cell gets a dot where it has no face of its own to show.
void write_symbol(Canvas& canvas, const Look& look, const DrawnCell& cell, bool is_ruled) {
    const Point middle = middle_of(cell.box);
    const Tile& tile = cell.tile;
    if (tile.percent > 0 && cell.box.width >= 3) {
        // In one row, the last column is needed for the rule or the cursor.
        canvas.write({middle.x - 1, middle.y},
                     unicode::formatted("{:2}{}", tile.percent, cell.box.height > 1 ? "%" : ""),
                     cell.own);
    } else if (!is_blank(look, tile) || cell.own != cell.face) {
        // The blanks beside it take its style too, unless they are needed to show the cursor or a
        // rule.
        if (cell.own == cell.face ? !is_ruled : cell.box.height > 2) {
            canvas.fill({middle.x - 1, middle.y, 3, 1}, cell.own);
        }
        canvas.put(middle, is_blank(look, tile) ? U' ' : tile.symbol, cell.own);
    } else if (!tile.raised && (look.theme[Role::open].paper < first_fixed_colour ||
                                (is_ruled && cell.box.height > 1))) {
        const Style dot =
            cell.has_cursor ? cell.face
                            : style_of(look, {.role = Role::finished, .is_tinted = tile.is_tinted});
        canvas.put(middle, look.symbols.covered, dot);
    }
}

void show_cursor(Canvas& canvas, const Look& look, const DrawnCell& cell) {
    const Point middle = middle_of(cell.box);
    // The narrowest cell borrows its left neighbour's last column.
    const int reach = std::max(1, middle.x - cell.box.x);
    if (look.cursor == CursorStyle::terminal) {
        canvas.caret = middle;
    } else if (look.cursor == CursorStyle::brackets) {
        canvas.put({middle.x - reach, middle.y}, U'[', cell.face);
        canvas.put({middle.x + reach, middle.y}, U']', cell.face);
    }
}

/// Tiles go on through one picture in half blocks, since hexagons share characters.
void paint_tiles(Canvas& canvas, const Look& look, const Geometry& geometry,
                 std::span<const DrawnCell> cells) {
    // A hexagon that is three dots wide has no shape to speak of, so the smallest are tiles.
    const bool are_hexagons = geometry.board().shape == Shape::hex && geometry.cell().height > 2;
    const int overhang = are_hexagons && !geometry.is_framed() ? 1 : 0;
    const Box all = geometry.cells();
    Dots dots({all.x, all.y - overhang, all.width, all.height + 2 * overhang});
    for (const DrawnCell& cell : cells) {
        paint_tile(dots, cell, are_hexagons);
        if (const Sign sign = sign_in(look, cell); !sign.empty()) {
            stamp_sign(dots, cell, sign);
        }
    }
    // Sharing styles with the gaps saves bytes, but some fonts then leave a hairline in them.
    dots.draw(canvas, !are_hexagons && cells.size() > 100);
}

/// Without colour, a large sign stands on the ruled cell's own ground.
void rule_cells(Canvas& canvas, const Look& look, std::span<const DrawnCell> cells) {
    for (const DrawnCell& cell : cells) {
        draw_ruled(canvas, look, cell);
        if (const Sign sign = sign_in(look, cell); !sign.empty()) {
            const Box inner{cell.box.x, cell.box.y, cell.box.width - 1, cell.box.height - 1};
            Dots dots(inner);
            dots.fill({inner.x, 2 * inner.y, inner.width, 2 * inner.height}, paper_of(cell.face));
            canvas.fill(inner, {});
            stamp_sign(dots, cell, sign);
            dots.draw(canvas);
        }
    }
}

} // namespace

void draw_cells(Canvas& canvas, const Look& look, const Geometry& geometry, const TileAt& tile_at,
                std::optional<Position> cursor) {
    std::vector<DrawnCell> cells;
    geometry.board().for_area(geometry.first(), geometry.last(), [&](Position at) {
        const Tile tile = tile_at(at);
        const bool is_lit = at == cursor && look.cursor != CursorStyle::terminal;
        const Style face = is_lit ? look.theme[Role::cursor] : style_of(look, tile);
        cells.push_back({geometry.box_of(at), tile, tile.is_marked() ? style_of(look, tile) : face,
                         face, at == cursor});
    });
    const bool is_ruled = !is_tiled(geometry.cell()) || look.is_ascii() ||
                          look.theme[Role::covered].paper == terminal_colour;
    is_ruled ? rule_cells(canvas, look, cells) : paint_tiles(canvas, look, geometry, cells);
    for (const DrawnCell& cell : cells) {
        if (sign_in(look, cell).empty()) {
            write_symbol(canvas, look, cell, is_ruled);
        }
    }
    if (const auto cell = std::ranges::find(cells, true, &DrawnCell::has_cursor);
        cell != cells.end()) {
        show_cursor(canvas, look, *cell);
    }
}

} // namespace mines::screens
