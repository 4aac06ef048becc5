#include "sample_board.hpp"

#include "tile.hpp"

namespace mines::screens {
namespace {

constexpr std::array<std::string_view, 7> sample_cells{
    "....F21 12F1 ", //
    "....3F1 2F31 ", //
    "....211 2F2  ", //
    "....2   111  ", //
    "...F21       ", //
    "....F1  111  ", //
    "....11  1F1  ", //
};

Tile sample_tile(const Look& look, Position at) {
    switch (const char cell = sample_cells[at.row][at.column]) {
    case 'F': return face_tile(look, Face::flag);
    case '.': return face_tile(look, Face::covered);
    default: return number_tile(cell == ' ' ? 0 : cell - '0');
    }
}

} // namespace

int sample_rows(int columns, int rows) {
    for (const int height : {8, 6, 4, 3}) {
        if (height <= rows && columns >= sample_width) {
            return height;
        }
    }
    return 0;
}

void draw_sample_board(Canvas& canvas, const Look& look, Box box, bool with_cursor) {
    const auto cells_that_fit = [&](CellSize cell) {
        const int margin = is_tiled(cell) ? 1 : 0;
        return Size{
            std::min((box.width - margin) / cell.width, static_cast<int>(sample_cells[0].size())),
            std::min((box.height - margin) / cell.height, static_cast<int>(sample_cells.size()))};
    };
    CellSize cell = look.cell_size.value_or(CellSize{4, 2});
    if (cells_that_fit(cell).height < 2) {
        cell = cells_that_fit({4, 2}).height < 2 ? CellSize{3, 1} : CellSize{4, 2};
    }
    const Size size = cells_that_fit(cell);
    if (size.height < 2) {
        return;
    }
    // Small cells would have a frame, which is left out. The covered ground at the left gives way
    // first.
    Geometry geometry(size, cell, {box.width + 3, box.height + 2});
    geometry.move_to({box.x + (box.width - geometry.bounds().width) / 2,
                      box.y - (geometry.is_framed() ? 1 : 0)});
    const int first = std::min(2, static_cast<int>(sample_cells[0].size()) - size.width);
    size.for_each([&](Position at) {
        const Position shown{at.row, at.column + first};
        draw_tile(canvas, look, geometry.box_of(at), sample_tile(look, shown),
                  with_cursor && shown == Position{1, 3});
    });
    if (is_tiled(cell) && !needs_outline(look)) { // It is only a piece, with no end to show.
        draw_tile_margins(canvas, look, geometry);
    }
}

} // namespace mines::screens
