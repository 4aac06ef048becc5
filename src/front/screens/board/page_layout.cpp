#include "page_layout.hpp"

#include "front/screens/widgets/page.hpp"

namespace mines::screens {
namespace {

constexpr int least_header_width = 35;
constexpr int panel_gap = 3;
constexpr int least_panel_width = 28;
constexpr int most_panel_width = 38;
constexpr int panel_rows = 20;
constexpr int rows_for_a_result = 4;

/// The largest size comes first.
std::vector<CellSize> sizes_to_try(std::optional<CellSize> fixed) {
    return fixed ? std::vector{*fixed}
                 : std::vector(settings::cell_sizes.rbegin(), settings::cell_sizes.rend());
}

/// Over the board's cells, and wider only for a board too small to hold it.
Box header_over(const Geometry& board, int columns) {
    const Box bounds = board.bounds();
    const int width = std::min(columns, std::max(bounds.width - 2, least_header_width));
    return {std::max(0, bounds.x + (bounds.width - width) / 2), bounds.y - 1, width, 1};
}

int column_width(int board_width) {
    return std::max(board_width, least_header_width + 2);
}

bool fits_with_panel(Size board, CellSize cell, Point window) {
    const Point whole = Geometry::room_for(board, cell);
    return column_width(whole.x) + panel_gap + least_panel_width + 2 <= window.x &&
           std::max(whole.y + 3, panel_rows) <= window.y;
}

bool fits_above(int rows, Size board, CellSize cell, Point window) {
    const Point whole = Geometry::room_for(board, cell);
    return whole.x <= window.x && 1 + whole.y + rows <= window.y;
}

PageLayout with_panel(Size board, CellSize cell, Point window) {
    PageLayout layout{Geometry(board, cell, {window.x, window.y - 2})};
    const Box size = layout.board.bounds();
    const int left = column_width(size.width);
    const int panel = std::min(most_panel_width, window.x - 2 - left - panel_gap);
    const int gap = window.y >= size.height + 5 ? 1 : 0;
    const int height = std::max(1 + size.height + gap + 1, panel_rows);
    const Point corner{(window.x - left - panel_gap - panel + 1) / 2, (window.y - height) / 2};

    layout.board.move_to({corner.x + (left - size.width) / 2, corner.y + 1});
    layout.header = header_over(layout.board, window.x);
    layout.panel = {corner.x + left + panel_gap, corner.y, panel, height - 2};
    // The footer is under the board, and runs on under the panel only if it has to.
    layout.below = {corner.x, corner.y + height - 1, left + panel_gap + panel, 1};
    return layout;
}

PageLayout with_text_below(Size board, CellSize cell, Point window, int least_rows) {
    const int header = window.y >= 3 ? 1 : 0;
    const int spare = window.y - header - Geometry::room_for(board, cell).y;
    // Text in a narrow window takes more rows. It has them before any margin does.
    const int usual = std::max(least_rows, rows_for_a_result + (window.x < 70 ? 2 : 0));
    const int kept =
        std::max(least_rows, spare >= 1 ? std::min(spare, usual) : std::min(usual, window.y / 4));

    PageLayout layout{Geometry(board, cell, {window.x, window.y - header - kept})};
    const Box size = layout.board.bounds();
    const int left_over = window.y - header - size.height - kept;
    const int top = std::clamp((left_over - 2) / 2, std::min(left_over, 1), left_over);
    layout.board.move_to({std::max(0, (window.x - size.width) / 2), top + header});
    if (header > 0) {
        layout.header = header_over(layout.board, window.x);
    }
    const int columns = text_columns(window.x);
    const int y = top + header + size.height;
    layout.below = {(window.x - columns) / 2, y, columns, window.y - y};
    return layout;
}

/// For a board that has to scroll: the widest small cell that still shows every column.
CellSize scrolling_cell(Size board, std::optional<CellSize> fixed, Point window) {
    if (fixed && window.x >= 3 * fixed->width + 3 && window.y >= 4 * fixed->height + 6) {
        return *fixed;
    }
    const CellSize wide = settings::cell_sizes[1];
    return !fixed && Geometry::room_for(board, wide).x <= window.x ? wide : settings::cell_sizes[0];
}

PageLayout lay_out_as_it_is(Size board, std::optional<CellSize> fixed, Point window) {
    const std::vector<CellSize> sizes = sizes_to_try(fixed);
    for (const CellSize cell : sizes) {
        if (is_tiled(cell) && fits_with_panel(board, cell, window)) {
            return with_panel(board, cell, window);
        }
    }
    for (const CellSize cell : sizes) {
        if (fits_with_panel(board, cell, window)) {
            return with_panel(board, cell, window);
        }
        if (fits_above(is_tiled(cell) && !fixed ? rows_for_a_result : 1, board, cell, window)) {
            return with_text_below(board, cell, window, 0);
        }
    }
    return with_text_below(board, scrolling_cell(board, fixed, window), window, 0);
}

} // namespace

PageLayout lay_out(Size board, std::optional<CellSize> fixed, Point window) {
    const PageLayout usual = lay_out_as_it_is(board, fixed, window);
    // Turned hexagons would seem to touch other cells.
    if (usual.board.shows_all() || board.shape == Shape::hex ||
        board != Size{expert.size.width, expert.size.height, board.shape}) {
        return usual;
    }
    PageLayout upright = lay_out_as_it_is({board.height, board.width, board.shape}, fixed, window);
    upright.board.stand_upright();
    return upright.board.shown().area() > usual.board.shown().area() ? upright : usual;
}

PageLayout lay_out_above(int rows, const Geometry& usual, std::optional<CellSize> fixed,
                         Point window) {
    const Size board = usual.turned(usual.board());
    const std::vector<CellSize> sizes = sizes_to_try(fixed);
    const auto cell = std::ranges::find_if(
        sizes, [&](CellSize size) { return fits_above(rows, board, size, window); });
    PageLayout layout = with_text_below(
        board, cell != sizes.end() ? *cell : scrolling_cell(board, fixed, window), window, rows);
    if (usual.is_upright()) {
        layout.board.stand_upright();
    }
    return layout;
}

} // namespace mines::screens
