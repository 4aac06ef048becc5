#include "emblem.hpp"

#include "board_view.hpp"

namespace mines::ui {

void draw_emblem(Canvas& canvas, const Look& look, Point corner, bool with_cursor) {
    constexpr std::array<std::string_view, emblem_height> rows{
        " 1F21 12F....",
        " 13F2 1F4....",
        "  2F2 112....",
    };
    Size{emblem_width / 3, emblem_height}.for_each([&](Position at) {
        const char cell = rows[at.row][at.column];
        Tile tile = number_tile(cell == ' ' ? 0 : cell - '0');
        if (cell == 'F' || cell == '.') {
            tile = cell == 'F' ? Tile{look.symbols.flag, Role::flag}
                               : Tile{look.symbols.covered, Role::covered};
        }
        draw_tile(canvas, look, {corner.x + 3 * at.column, corner.y + at.row, 3, 1}, tile,
                  with_cursor && at == Position{1, 10});
    });
}

} // namespace mines::ui
