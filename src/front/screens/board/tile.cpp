#include "tile.hpp"

#include "library/unicode/formatted.hpp"

namespace mines::screens {
namespace {

using settings::CursorStyle;

constexpr Colour first_fixed_colour = 16; // Those below differ from terminal to terminal.
constexpr char32_t full_block = U'█';
constexpr char32_t lower_half = U'▄'; // It fills its half in more fonts than the upper one does.

Colour ground_colour(const Look& look) {
    return look.theme[Role::open].paper;
}

/// Blocks paint the gaps in the ground's colour, so that has to be known.
bool paints_gaps(const Look& look) {
    return !look.is_ascii() && ground_colour(look) != canvas::terminal_colour;
}

Box face_of(Box tile) {
    return {tile.x, tile.y, tile.width - 1, tile.height - 1};
}

Box edge_of(Box tile) {
    return {tile.x, tile.y + tile.height - 1, tile.width - 1, 1};
}

/// Covered ground has its gaps as ink on its own background, so a row of it needs no change of
/// colour, which costs more bytes than a tile. On brighter tiles that would show as a hairline.
void draw_with_blocks(Canvas& canvas, const Look& look, Box box, Style face, Role role) {
    const Colour ground = ground_colour(look);
    const Colour paper = look.theme[role].paper;
    canvas.fill(face_of(box), {ground, face.paper});
    canvas.fill(edge_of(box), {ground, darker(face.paper)}, lower_half);
    if (role == Role::covered) {
        const int right = box.x + box.width - 1;
        canvas.fill({right, box.y, 1, box.height}, {ground, paper}, full_block);
        canvas.put({right, edge_of(box).y}, full_block, {ground, darker(paper)});
    }
}

/// Without blocks or without colour, a plain tile's face is a pattern in the ink of its edge.
void draw_with_pattern(Canvas& canvas, const Look& look, Box box, Style face, bool is_plain) {
    const bool has_colour = face.paper != canvas::terminal_colour;
    const Style ink{
        .ink = is_plain ? face.ink : face.paper, .paper = ground_colour(look), .dim = !has_colour};
    const char32_t pattern = look.is_ascii() ? U'#' : U'░';
    canvas.fill(box, ink);
    canvas.fill(edge_of(box), ink, look.is_ascii() ? U'"' : U'▀');
    is_plain ? canvas.fill(face_of(box), ink, pattern) : canvas.fill(face_of(box), face);
}

void draw_raised(Canvas& canvas, const Look& look, Box box, Style face, Role role, bool is_plain) {
    canvas.fill(box, look.theme[Role::open]);
    if (paints_gaps(look) && face.paper != canvas::terminal_colour) {
        draw_with_blocks(canvas, look, box, face, role);
    } else {
        draw_with_pattern(canvas, look, box, face, is_plain);
    }
}

/// In the outline of a raised tile, but with no shade on its edge.
void draw_flat(Canvas& canvas, const Look& look, Box box, Style face) {
    canvas.fill(box, look.theme[Role::open]);
    canvas.fill(face_of(box), face);
    if (paints_gaps(look) && face.paper != ground_colour(look)) {
        canvas.fill(edge_of(box), {ground_colour(look), face.paper}, lower_half);
    }
}

void draw_outline(Canvas& canvas, const Look& look, Box left, Box above, Box cells, Box last_cell) {
    const Style on_ground{look.theme[Role::eight].ink, ground_colour(look)}; // The plainest digit.
    const int bottom = cells.y + cells.height - 1;
    for (int x = cells.x;
         x < std::min(cells.x + cells.width, canvas.width()) && bottom < canvas.height(); ++x) {
        const char32_t before = x > cells.x ? canvas.at({x - 1, bottom}).character : U'_';
        const bool is_gap = (x + 1 - last_cell.x) % last_cell.width == 0 && before != U'_';
        if (canvas.at({x, bottom}).character == U' ' && !is_gap) {
            canvas.put({x, bottom}, U'_', on_ground);
        }
    }
    canvas.fill({cells.x, above.y, cells.width - 1, above.height}, look.theme[Role::frame], U'_');
    canvas.fill(left, on_ground, look.symbols.upright);
    canvas.fill({cells.x + cells.width - 1, cells.y, 1, cells.height}, on_ground,
                look.symbols.upright);
}

/// A tile needs no dot where its face sets it apart from open ground. The cursor hides that.
bool is_bare(const Look& look, const Tile& tile, bool highlighted) {
    const bool has_face =
        tile.role == Role::covered || look.theme[tile.role].paper != ground_colour(look);
    return tile.symbol == U' ' || (tile.symbol == look.symbols.covered && !highlighted && has_face);
}

bool is_light(Colour colour) {
    return std::ranges::max(canvas::rgb_of(colour)) > 160;
}

/// A player's theme may have light ground and the tint of a dark one, which would hide its digits.
Style tinted(const Look& look, Style style) {
    const Style tint = look.theme[Role::near_open];
    const bool has_colours =
        tint.paper != canvas::terminal_colour && style.paper != canvas::terminal_colour;
    if (has_colours && is_light(tint.paper) == is_light(style.paper)) {
        style.paper = tint.paper;
        style.underline |= tint.underline;
    } else {
        style.underline = true;
    }
    return style;
}

} // namespace

Point middle_of(Box box) {
    return {box.x + (box.width - (box.height > 1 ? 2 : 1)) / 2, box.y + (box.height - 1) / 2};
}

Colour darker(Colour colour) {
    constexpr int cube = first_fixed_colour;
    if (colour >= first_grey) {
        return static_cast<Colour>(std::max<int>(first_grey, colour - (colour > 243 ? 4 : 3)));
    }
    if (colour >= cube) {
        const std::array levels{(colour - cube) / 36, (colour - cube) / 6 % 6, (colour - cube) % 6};
        const int steps = std::ranges::max(levels) > 3 ? 2 : 1;
        int shade = 0;
        // The step from 1 to 0 is so large that it would change the hue.
        for (const int level : levels) {
            shade = 6 * shade + std::max(level - steps, std::min(level, 1));
        }
        return static_cast<Colour>(cube + shade != colour ? cube + shade : first_grey + 3);
    }
    return colour > 8 ? static_cast<Colour>(colour - 8) : colour;
}

Tile number_tile(int number) {
    return {number == 0 ? U' ' : static_cast<char32_t>(U'0' + number),
            static_cast<Role>(static_cast<int>(Role::open) + number), false};
}

Tile face_tile(const Look& look, Face face) {
    const Symbols& symbols = look.symbols;
    switch (face) {
    case Face::flag: return {symbols.flag, Role::flag};
    case Face::question: return {U'?', Role::question};
    case Face::mine: return {symbols.mine, Role::mine};
    case Face::exploded:
        return {.symbol = symbols.exploded, .role = Role::exploded, .stands_out = true};
    case Face::wrong_flag: return {symbols.wrong_flag, Role::wrong_flag};
    default: return {symbols.covered, Role::covered};
    }
}

Tile tile_of(const Look& look, const ShownBoard& board, Position at) {
    const Face face = board.face_at(at);
    if (face != Face::open) {
        return face_tile(look, face);
    }
    const int number = board.view().number_at(at);
    Tile tile = number_tile(number);
    if (look.dims_finished && number > 0 && board.unflagged_around(at).empty() &&
        board.view().covered_around(at).size() == number) {
        tile.role = Role::finished;
    }
    return tile;
}

Tile near_cursor(Tile tile) {
    if (tile.role == Role::covered || tile.role == Role::flag || tile.role == Role::question) {
        tile.role = Role::near_covered;
    }
    tile.is_tinted = tile.role >= Role::open && tile.role <= Role::finished;
    return tile;
}

Style style_of(const Look& look, const Tile& tile) {
    Style style = look.theme[tile.role];
    if (tile.role == Role::finished) { // A player's theme may be older than this style.
        style.paper = ground_colour(look);
    }
    return tile.is_tinted ? tinted(look, style) : style;
}

void draw_tile(Canvas& canvas, const Look& look, Box box, Tile tile, bool under_cursor) {
    const bool highlighted = under_cursor && look.cursor != CursorStyle::terminal;
    const bool is_large = is_tiled({box.width, box.height});
    const Style own = style_of(look, tile);
    const Style face = highlighted ? look.theme[Role::cursor] : own;
    const bool is_lit = !tile.raised && tile.role > Role::finished && tile.role != Role::ripple;

    // Blanks beside a symbol take its style, to save changes of colour.
    if (is_large && tile.raised) {
        draw_raised(canvas, look, box, face, tile.role, tile.role == Role::covered && !highlighted);
    } else if (is_large && (highlighted || is_lit)) { // A band, which no one takes for a tile.
        canvas.fill(box, look.theme[Role::open]);
        canvas.fill({box.x, middle_of(box).y, box.width - 1, 1}, face);
    } else if (is_large && tile.is_tinted) {
        draw_flat(canvas, look, box, face);
    } else {
        canvas.fill(box, face);
    }
    draw_symbol(canvas, look, box, tile, face, under_cursor);
}

void draw_symbol(Canvas& canvas, const Look& look, Box box, Tile tile, Style face,
                 bool under_cursor) {
    const bool highlighted = under_cursor && look.cursor != CursorStyle::terminal;
    const bool is_large = is_tiled({box.width, box.height});
    const Point middle = middle_of(box);
    const Style ink = tile.stands_out ? style_of(look, tile) : face;
    if (tile.percent > 0 && box.width >= 3) {
        canvas.write({middle.x - 1, middle.y}, unicode::formatted("{:2}%", tile.percent), ink);
    } else if (!is_large || !is_bare(look, tile, highlighted)) {
        if (is_large) {
            canvas.fill({middle.x - 1, middle.y, 3, 1}, ink);
        }
        canvas.put(middle, tile.symbol, ink);
    }

    if (under_cursor && look.cursor == CursorStyle::terminal) {
        canvas.caret = middle;
    } else if (under_cursor && look.cursor == CursorStyle::brackets) {
        // The narrowest cell borrows its left neighbour's gap, which has been drawn already.
        const int reach = std::max(1, middle.x - box.x);
        canvas.put({middle.x - reach, middle.y}, U'[', face);
        canvas.put({middle.x + reach, middle.y}, U']', face);
    }
}

bool needs_outline(const Look& look) {
    return ground_colour(look) < first_fixed_colour;
}

void draw_tile_margins(Canvas& canvas, const Look& look, const Geometry& geometry) {
    const Box ground = geometry.ground();
    const Box cells = geometry.cells();
    const Box left{ground.x, cells.y, cells.x - ground.x, cells.height};
    const Box above{ground.x, ground.y, ground.width, cells.y - ground.y};
    if (needs_outline(look) && !geometry.is_framed()) {
        draw_outline(canvas, look, left, above, cells, geometry.box_of(geometry.last()));
        return;
    }
    canvas.fill(left, look.theme[Role::open]);
    paints_gaps(look) ? canvas.fill(above, {ground_colour(look)}, lower_half)
                      : canvas.fill(above, look.theme[Role::open]);
}

} // namespace mines::screens
