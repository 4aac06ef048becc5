#include "honeycomb.hpp"

namespace mines::screens {
namespace {

struct Cell {
    Position at;
    Box box;
    Tile tile;
    Style face;
    bool is_under_cursor;
    bool is_lit; ///< Open ground in another style than its own.
};

/// Three shades are enough for no two hexagons that touch to be alike.
Colour shaded(Colour grey, Position at) {
    constexpr Colour black = 16;
    constexpr Colour white = 231;
    const int shade = grey + 2 * ((at.column + 2 * (at.row % 2)) % 3 - 1);
    return static_cast<Colour>(shade < first_grey ? black : (shade > 255 ? white : shade));
}

/// One row has no room for a shape. Without greys, a gap follows each cell instead.
void draw_in_one_row(Canvas& canvas, const Look& look, Cell cell) {
    const Style ground = look.theme[Role::open];
    const Colour covered = look.theme[Role::covered].paper;
    const bool has_greys = ground.paper >= first_grey && covered >= first_grey;
    if (has_greys && (cell.face.paper == covered || cell.face.paper == ground.paper)) {
        cell.face.paper = shaded(cell.face.paper, cell.at);
    }
    cell.face.underline |= has_greys && cell.tile.is_tinted;
    if (cell.face.underline && has_greys &&
        cell.face.ink == canvas::terminal_colour) { // The underline needs an ink.
        cell.face.ink = look.theme[Role::eight].ink;
    }
    canvas.fill(cell.box, cell.face);
    if (!has_greys && cell.face.paper != ground.paper) {
        canvas.put({cell.box.x + cell.box.width - 1, cell.box.y}, U' ', ground);
    }
    draw_symbol(canvas, look, cell.box, cell.tile, cell.face, cell.is_under_cursor);
}

/// In half blocks, which are about square. Its upper point lies in the row above.
void paint_hexagon(Grid<Colour>& dots, Box box, Colour colour, int margin) {
    const int half = (box.width - 2) / 2;
    const int height = 2 * box.height + half;
    for (int y = -margin; y < height + margin; ++y) {
        const int reach = margin + std::min({y, height - 1 - y, half});
        for (int x = half - reach; x <= half + reach; ++x) {
            if (const Position dot{2 * box.y + y - half, box.x + x}; dots.size().contains(dot)) {
                dots[dot] = colour;
            }
        }
    }
}

/// Lines part the open cells, and bare ground the covered ones.
void paint_hexagons(Canvas& canvas, const Look& look, Box ground, std::span<const Cell> cells) {
    const Colour bare = look.theme[Role::open].paper;
    Grid<Colour> dots({ground.width, 2 * ground.height}, bare);
    const auto paint = [&](const Cell& cell, Colour colour, int margin) {
        paint_hexagon(
            dots, {cell.box.x - ground.x, cell.box.y - ground.y, cell.box.width, cell.box.height},
            colour, margin);
    };
    for (const bool raised : {false, true}) {
        for (const Cell& cell : cells) {
            if (cell.tile.raised == raised) {
                paint(cell, raised ? bare : darker(look.theme[Role::covered].paper), 1);
            }
        }
    }
    for (const Cell& cell : cells) {
        paint(cell, cell.is_lit ? bare : cell.face.paper, 0);
    }
    Size{ground.width, ground.height}.for_each([&](Position at) {
        const Colour upper = dots[{2 * at.row, at.column}];
        const Colour lower = dots[{2 * at.row + 1, at.column}];
        canvas.put({ground.x + at.column, ground.y + at.row}, upper == lower ? U' ' : U'▄',
                   {lower, upper});
    });
}

/// Its two sides and the two edges below. The row above has drawn the others.
void draw_in_lines(Canvas& canvas, const Look& look, const Cell& cell) {
    const Box box = cell.box;
    const Style line{look.theme[Role::frame].ink, look.theme[Role::open].paper};
    const Box face{box.x, box.y, box.width - 1, box.height - 1};
    if (cell.tile.role == Role::covered && !cell.is_under_cursor &&
        cell.face.paper == canvas::terminal_colour) {
        canvas.fill(face, cell.face, look.is_ascii() ? U'#' : U'░');
    } else if (!cell.is_lit) {
        canvas.fill(face, cell.face);
    }
    for (const int x : {box.x - 1, box.x + face.width}) {
        canvas.fill({x, box.y, 1, face.height}, line, look.symbols.upright);
    }
    const int inset = (box.width - 2) / 4;
    canvas.put({box.x + inset, box.y + face.height}, U'\\', line);
    canvas.put({box.x + face.width - 1 - inset, box.y + face.height}, U'/', line);
}

} // namespace

void draw_honeycomb(Canvas& canvas, const Look& look, const Geometry& geometry,
                    const std::function<Tile(Position)>& tile_at, std::optional<Position> cursor) {
    std::vector<Cell> cells;
    geometry.board().for_area(geometry.first(), geometry.last(), [&](Position at) {
        const Tile tile = tile_at(at);
        const bool is_highlighted = at == cursor && look.cursor != settings::CursorStyle::terminal;
        cells.push_back({at, geometry.box_of(at), tile,
                         is_highlighted ? look.theme[Role::cursor] : style_of(look, tile),
                         at == cursor,
                         !tile.raised && (is_highlighted || tile.role > Role::finished)});
    });
    canvas.fill(geometry.ground(), look.theme[Role::open]);
    const bool paints = !look.is_ascii() && !needs_outline(look);
    if (is_tiled(geometry.cell()) && paints) {
        paint_hexagons(canvas, look, geometry.ground(), cells);
    }
    for (const Cell& cell : cells) {
        if (!is_tiled(geometry.cell())) {
            draw_in_one_row(canvas, look, cell);
            continue;
        }
        if (!paints) {
            draw_in_lines(canvas, look, cell);
        }
        if (cell.is_lit) {
            canvas.fill({cell.box.x, middle_of(cell.box).y, cell.box.width - 1, 1}, cell.face);
        }
        draw_symbol(canvas, look, cell.box, cell.tile, cell.face, cell.is_under_cursor);
    }
}

} // namespace mines::screens
