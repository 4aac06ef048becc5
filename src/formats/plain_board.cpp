#include "mines/formats/plain_board.hpp"

#include "mines/core/fault.hpp"
#include "mines/formats/limits.hpp"
#include "mines/formats/lines.hpp"
#include "mines/unicode/utf8.hpp"

namespace mines::formats {
namespace {

constexpr std::string_view board_symbols = "*x.012345678";

struct BoardRow {
    std::string cells;
    int line;
};

/// A title is told from a row with a slip in it, which must not vanish silently: a row is as wide
/// as the grid, or nearly all made of '.' and '*'.
bool is_title(const BoardRow& row, std::size_t grid_width) {
    const std::u32string characters = unicode::decode(row.cells);
    const auto count = [&](std::u32string_view symbols) {
        return static_cast<std::size_t>(std::ranges::count_if(
            characters, [&](char32_t c) { return symbols.find(c) != std::string::npos; }));
    };
    if (characters.size() == grid_width) {
        return 2 * count(U"*x.012345678") < grid_width || count(U"*.0") == 0;
    }
    return 4 * count(U"*.") < 3 * characters.size();
}

std::vector<BoardRow> rows_below_title(std::string_view text) {
    std::vector<BoardRow> rows;
    for (Lines lines(text); !lines.at_end();) {
        const Line line = lines.take();
        if (std::string cells = cells_of(line.text); !cells.empty() && cells[0] != '#') {
            rows.push_back({std::move(cells), line.number});
        }
        if (std::ssize(rows) > 2 * std::ptrdiff_t{longest_side}) {
            throw Fault("file.too_many_rows", longest_side).at_line(line.number);
        }
    }
    const auto is_grid = [](const BoardRow& row) {
        return row.cells.find_first_not_of(board_symbols) == std::string::npos;
    };
    const auto last = std::find_if(rows.rbegin(), rows.rend(), is_grid);
    if (last == rows.rend()) {
        throw Fault("file.no_board");
    }
    const std::size_t width = last->cells.size();
    rows.erase(rows.begin(), std::ranges::find_if(rows, [&](const BoardRow& row) {
                   // A title such as "9x9" is made of symbols too, but has no plain safe cell.
                   const bool has_safe = row.cells.find_first_of(".*") != std::string::npos;
                   return (is_grid(row) && (has_safe || row.cells.size() == width)) ||
                          !is_title(row, width);
               }));
    return rows;
}

} // namespace

Layout read_plain_board(std::string_view bytes) {
    const std::vector<BoardRow> rows = rows_below_title(plain_text(bytes));
    for (const BoardRow& row : rows) {
        at_line(row.line, [&] {
            check_row(row.cells, static_cast<int>(rows.front().cells.size()), board_symbols);
        });
    }
    std::vector<std::string> grid(rows.size());
    std::ranges::transform(rows, grid.begin(), &BoardRow::cells);
    return playable(grid);
}

std::string write_plain_board(const Layout& layout) {
    std::string text;
    for (const std::string& row : layout.rows()) {
        text += row + '\n';
    }
    return text;
}

} // namespace mines::formats
