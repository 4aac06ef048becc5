#include "grids.hpp"

#include "library/formats/limits.hpp"

namespace mines::formats {

std::vector<GridRow> take_rows(LineReader& lines, Size size, std::string_view symbols) {
    LineReader numbers = lines;
    std::vector<GridRow> rows;
    for (std::string& cells : take_grid(lines, size, symbols)) {
        rows.push_back({std::move(cells), numbers.take().number});
    }
    return rows;
}

Layout layout_in(std::span<const GridRow> rows, Shape shape) {
    std::vector<std::string> grid(rows.size());
    std::ranges::transform(rows, grid.begin(), &GridRow::cells);
    Layout layout = playable(grid, shape);
    // A digit that does not fit the mines shows that a mine or a row has gone astray.
    layout.size().for_each([&](Position at) {
        const int digit = grid[at.row][at.column] - '0';
        if (digit >= 1 && digit <= 8 && digit != layout.number_at(at)) {
            throw Fault("file.wrong_digit", digit, at.column + 1, layout.number_at(at),
                        name_of(shape))
                .at_line(rows[at.row].line);
        }
    });
    return layout;
}

PlayerView view_in(std::span<const GridRow> rows, Level level) {
    PlayerView view(level);
    const int most = level.size.steps_from(0).size();
    level.size.for_each([&](Position at) {
        if (const char cell = rows[at.row].cells[at.column]; cell >= '0' && cell <= '8') {
            if (cell - '0' > most) {
                throw Fault("file.digit_too_high", cell - '0', at.column + 1, most,
                            name_of(level.size.shape))
                    .at_line(rows[at.row].line);
            }
            view.open(at, cell - '0');
        }
    });
    return view;
}

} // namespace mines::formats
