#include "geometry.hpp"

namespace mines::ui {

Geometry::Geometry(Size board, CellSize cell, Point room) : board_(board), cell_(cell) {
    const Point whole = room_for(board, cell);
    const bool scrolls = whole.x > room.x || whole.y > room.y;
    const bool has_room_for_frame = room.x >= cell.width + 5 && room.y >= cell.height + 2;
    frame_ = (scrolls || !is_tiled(cell)) && has_room_for_frame ? 1 : 0;
    room = {room.x - 2 * frame_, room.y - 2 * frame_};

    // A cell of even width has its gap on the right, so the first column gets one on the left too.
    left_ =
        cell.width % 2 == 0 && room.x > cell.width && room.x != cell.width * board.width ? 1 : 0;
    top_ = is_tiled(cell) && !scrolls && room.y > whole.y ? 1 : 0; // Likewise for the gap below.
    shown_ = {std::clamp((room.x - left_) / cell.width, 1, board.width),
              std::clamp(room.y / cell.height, 1, board.height)};
}

Point Geometry::room_for(Size board, CellSize cell) {
    const Point cells{board.width * cell.width, board.height * cell.height};
    return is_tiled(cell) ? Point{cells.x + 1, cells.y} : Point{cells.x + 2, cells.y + 2};
}

void Geometry::scroll_to(Position first) {
    first_ = {std::clamp(first.row, 0, board_.height - shown_.height),
              std::clamp(first.column, 0, board_.width - shown_.width)};
}

Box Geometry::cells() const {
    return {corner_.x + frame_ + left_, corner_.y + frame_ + top_, shown_.width * cell_.width,
            shown_.height * cell_.height};
}

Box Geometry::ground() const {
    const Box inner = cells();
    return {inner.x - left_, inner.y - top_, inner.width + left_, inner.height + top_};
}

Box Geometry::bounds() const {
    const Box inner = ground();
    return {corner_.x, corner_.y, inner.width + 2 * frame_, inner.height + 2 * frame_};
}

Box Geometry::box_of(Position at) const {
    const Box inner = cells();
    return {inner.x + (at.column - first_.column) * cell_.width,
            inner.y + (at.row - first_.row) * cell_.height, cell_.width, cell_.height};
}

std::optional<Position> Geometry::cell_under(Point point) const {
    if (!ground().contains(point)) {
        return std::nullopt;
    }
    const Box inner = cells();
    return Position{first_.row + std::max(point.y - inner.y, 0) / cell_.height,
                    first_.column + std::max(point.x - inner.x, 0) / cell_.width};
}

} // namespace mines::ui
