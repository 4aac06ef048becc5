#include "tile.hpp"

namespace mines::screens {
namespace {

bool is_light(canvas::Colour colour) {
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
    case Face::exploded: return {symbols.exploded, Role::exploded};
    case Face::wrong_flag: return {symbols.wrong_flag, Role::wrong_flag};
    default: return {U' ', Role::covered};
    }
}

Tile tile_of(const Look& look, const ShownBoard& board, Position at) {
    const Face face = board.face_at(at);
    if (face != Face::open) {
        const bool is_won = board.status() == Status::won && face != Face::exploded;
        return is_won ? Tile{look.symbols.flag, Role::won} : face_tile(look, face);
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
    if (tile.role == Role::covered) {
        tile.role = Role::near_covered;
    }
    tile.is_tinted = tile.role >= Role::open && tile.role <= Role::finished;
    return tile;
}

Style style_of(const Look& look, const Tile& tile) {
    Style style = look.theme[tile.role];
    if (tile.role == Role::finished) { // A player's theme may be older than this style.
        style.paper = look.theme[Role::open].paper;
    }
    return tile.is_tinted ? tinted(look, style) : style;
}

} // namespace mines::screens
