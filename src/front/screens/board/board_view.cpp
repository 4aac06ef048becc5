#include "board_view.hpp"

#include "cells.hpp"

namespace mines::screens {
namespace {

/// Near an edge the view jumps to centre the cursor. Scrolling by single cells would send the
/// whole board again at every step.
int first_to_show(int first, int shown, int cursor, bool steady) {
    const int margin = steady || shown < 5 ? 0 : 1;
    return cursor < first + margin || cursor >= first + shown - margin ? cursor - shown / 2 : first;
}

/// One side of the frame. Where the board goes on, it is a scroll bar.
std::u32string frame_side(int length, int first, int shown, int total, char32_t line,
                          char32_t thumb) {
    std::u32string side(length, line);
    if (shown < total) {
        const int size = std::max(1, length * shown / total);
        side.replace(first * (length - size) / (total - shown), size, size, thumb);
    }
    return side;
}

/// -1 before the stretch, 0 within it and 1 past it.
int side_of(int place, int start, int length) {
    return place < start ? -1 : static_cast<int>(place >= start + length);
}

} // namespace

void BoardView::arrange(const Geometry& geometry, std::optional<Position> focus) {
    Position first = geometry_.first();
    geometry_ = geometry;
    if (const Size shown = geometry.shown(); focus) {
        first = {first_to_show(first.row, shown.height, focus->row, steady),
                 first_to_show(first.column, shown.width, focus->column, steady)};
    }
    geometry_.scroll_to(first);
}

void BoardView::draw(Canvas& canvas, const Look& look, const TileAt& tile_at,
                     std::optional<Position> cursor) const {
    const Size board = geometry_.board();
    // On squares, everyone knows which cells touch.
    const Neighbours tinted =
        cursor && board.shape != Shape::square ? board.around(*cursor) : Neighbours();
    const TileAt shown_at = [&](Position at) {
        return std::ranges::count(tinted, at) > 0 ? near_cursor(tile_at(at)) : tile_at(at);
    };
    draw_cells(canvas, look, geometry_, shown_at, cursor);
    if (geometry_.is_framed()) {
        draw_frame(canvas, look);
    }
}

bool BoardView::scroll(const MouseReport& report) {
    const Position before = geometry_.first();
    const Position cells = geometry_.turned(cells_to_scroll(report));
    geometry_.scroll_to({before.row + cells.row, before.column + cells.column});
    const bool scrolled = geometry_.first() != before;
    steady = steady || scrolled;
    return scrolled;
}

Position BoardView::cells_to_scroll(const MouseReport& report) const {
    const Size shown = geometry_.turned(geometry_.shown());
    if (report.kind == MouseReport::Kind::wheel) {
        constexpr int step = 3;
        const bool sideways =
            report.shift || shown.height == geometry_.turned(geometry_.board()).height;
        return sideways ? Position{0, step * (report.turn.x + report.turn.y)}
                        : Position{step * report.turn.y, step * report.turn.x};
    }
    if (report.kind != MouseReport::Kind::press || !geometry_.bounds().contains(report.at)) {
        return {};
    }
    // An arrow is a small mark to hit, so its whole side of the frame counts.
    const Box ground = geometry_.cells();
    return {side_of(report.at.y, ground.y, ground.height) * ((shown.height + 1) / 2),
            side_of(report.at.x, ground.x, ground.width) * ((shown.width + 1) / 2)};
}

Position BoardView::within_sight(Position at) const {
    return {std::clamp(at.row, geometry_.first().row, geometry_.last().row),
            std::clamp(at.column, geometry_.first().column, geometry_.last().column)};
}

void BoardView::draw_frame(Canvas& canvas, const Look& look) const {
    const Symbols& symbols = look.symbols;
    const Style style = look.theme[Role::frame];
    const Box ground = geometry_.cells();
    const Size board = geometry_.turned(geometry_.board());
    const Size shown = geometry_.turned(geometry_.shown());
    const Position first = geometry_.turned(geometry_.first());
    const Point low{ground.x - 1, ground.y - 1};
    const Point high{ground.x + ground.width, ground.y + ground.height};

    const bool joins = board.shape == Shape::wrap;
    const char32_t across = joins ? symbols.seam[0] : symbols.across;
    const char32_t upright = joins ? symbols.seam[1] : symbols.upright;
    const std::u32string bottom = frame_side(ground.width, first.column, shown.width, board.width,
                                             across, symbols.thumb_across);
    const std::u32string right = frame_side(ground.height, first.row, shown.height, board.height,
                                            upright, symbols.thumb_upright);
    for (int x = 0; x < ground.width; ++x) {
        canvas.put({ground.x + x, low.y}, across, style);
        canvas.put({ground.x + x, high.y}, bottom[x], style);
    }
    for (int y = 0; y < ground.height; ++y) {
        canvas.put({low.x, ground.y + y}, upright, style);
        canvas.put({high.x, ground.y + y}, right[y], style);
    }

    const Point middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
    const std::array<Point, 4> corners{{low, {high.x, low.y}, {low.x, high.y}, high}};
    const std::array<Point, 4> arrows{
        {{middle.x, low.y}, {middle.x, high.y}, {high.x, middle.y}, {low.x, middle.y}}};
    const std::array goes_on{first.row != 0, first.row + shown.height != board.height,
                             first.column + shown.width != board.width, first.column != 0};
    for (std::size_t i = 0; i < 4; ++i) {
        canvas.put(corners[i], symbols.corners[i], style);
        if (goes_on[i]) {
            canvas.put(arrows[i], symbols.more[i], look.theme[Role::accent]);
        } else if (joins) {
            canvas.put(arrows[i], symbols.seam[i < 2 ? 2 : 3], look.theme[Role::accent]);
        }
    }
}

} // namespace mines::screens
