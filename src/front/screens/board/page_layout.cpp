#include "page_layout.hpp"

#include "front/screens/widgets/page.hpp"

namespace mines::screens {
namespace {

constexpr int least_header_width = 27;
constexpr int panel_gap = 4;
constexpr int least_panel_width = 28;
constexpr int most_panel_width = 40;
constexpr int panel_rows = 18;
constexpr int rows_for_a_result = 3;
/// The top row, the header and the keys. With a gap on each side of the header and a row for a
/// message, the frame has all the room that it wants.
constexpr int frame_rows = 3;
constexpr int airy_frame_rows = 6;
constexpr int rows_that_keep_top = 24;

/// The largest size comes first.
std::vector<CellSize> sizes_to_try(std::optional<CellSize> fixed) {
    return fixed ? std::vector{*fixed}
                 : std::vector(settings::cell_sizes.rbegin(), settings::cell_sizes.rend());
}

/// As wide as the board, and wider only for a board too small to hold it.
Box header_over(const Geometry& board, int columns, int gap) {
    const Box bounds = board.bounds();
    const int visible = bounds.width - (is_tiled(board.cell()) && !board.is_framed() ? 1 : 0);
    const int width = std::min(columns, std::max(visible, least_header_width));
    return {std::clamp(bounds.x + (visible - width) / 2, 0, columns - width), bounds.y - 1 - gap,
            width, 1};
}

bool fits_with_panel(Size board, CellSize cell, Point window) {
    const Point whole = Geometry::room_for(board, cell);
    // The smallest tiles are worth a tight fit, since the next size down is only one row.
    const int rows = whole.y + (cell.height == 2 ? frame_rows : airy_frame_rows);
    return std::max(whole.x, least_header_width) + panel_gap + least_panel_width + 2 <= window.x &&
           std::max(rows, panel_rows + 2) <= window.y;
}

int top_rows(Point window) {
    return window.y >= rows_that_keep_top ? 1 : 0;
}

bool fits_above(int rows, Size board, CellSize cell, Point window) {
    const Point whole = Geometry::room_for(board, cell);
    return whole.x <= window.x && top_rows(window) + whole.y + rows + 2 <= window.y;
}

PageLayout with_panel(Size board, CellSize cell, Point window) {
    PageLayout layout{Geometry(board, cell, window), true};
    const Box size = layout.board.bounds();
    const int left = std::max(size.width, least_header_width);
    const int panel =
        std::min(most_panel_width, window.x - 2 - left - panel_gap - (window.x >= 80 ? 2 : 0));
    const int x = (window.x - left - panel_gap - panel + 1) / 2;
    const int spare = window.y - frame_rows - size.height;
    const int gap = spare >= 2 ? 1 : 0;
    const int free = window.y - frame_rows - gap - std::max(size.height, panel_rows);
    const int top = 2 + gap + std::max(spare >= 3 ? 1 : 0, free / 2);

    layout.board.move_to({x + (left - size.width) / 2, top});
    layout.header = header_over(layout.board, window.x, gap);
    // The panel starts level with the board, or with the header where rows are scarce.
    const int foot = window.y - (spare >= 1 ? 2 : 1);
    const int panel_top = foot - top > panel_rows ? top : layout.header.y;
    layout.panel = {x + left + panel_gap, panel_top, panel,
                    std::min(foot - panel_top, std::max(size.height, panel_rows + 6))};
    const int y = std::max(top + size.height, panel_top + layout.panel.height);
    const int columns = text_columns(window.x);
    layout.below = {(window.x - columns) / 2, y, columns, window.y - 1 - y};
    return layout;
}

PageLayout with_text_below(Size board, CellSize cell, Point window, int least_rows) {
    const int header = window.y >= 3 ? 1 : 0;
    const int keys = window.y >= 4 ? 1 : 0;
    const int spare =
        window.y - top_rows(window) - header - keys - Geometry::room_for(board, cell).y;
    // Text in a narrow window takes more rows. It has them before any gap does.
    const int usual = std::max(least_rows, rows_for_a_result + (window.x < 70 ? 2 : 0));
    const int kept = std::max(least_rows, spare >= 0 ? std::min(spare, usual)
                                                     : std::min(usual, window.y / 4 - keys));

    PageLayout layout{
        Geometry(board, cell, {window.x, window.y - top_rows(window) - header - keys - kept})};
    const Box size = layout.board.bounds();
    int left_over = window.y - header - keys - size.height - kept;
    layout.has_top_row = left_over > 0;
    left_over -= layout.has_top_row ? 1 : 0;
    const int gap = left_over >= 2 ? 1 : 0;
    const int top = (layout.has_top_row ? 1 : 0) + header + gap +
                    std::max(std::min(left_over, 1), (left_over - 2) / 2);
    layout.board.move_to({std::max(0, (window.x - size.width + 1) / 2), top});
    if (header > 0) {
        layout.header = header_over(layout.board, window.x, gap);
    }
    const int columns = text_columns(window.x);
    const int y = top + size.height;
    layout.below = {(window.x - columns) / 2, y, columns, std::max(0, window.y - keys - y)};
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
        if (fits_above(is_tiled(cell) && !fixed ? rows_for_a_result : 0, board, cell, window)) {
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
