#include "geometry.hpp"

namespace mines::screens {
namespace {

int stagger_of(Size board, CellSize cell) {
    return board.height > 1 && is_indented(board.shape, 1) ? cell.width / 2 : 0;
}

/// Only the frame can show that edges join.
bool needs_frame(Size board) {
    return board.shape == Shape::wrap;
}

} // namespace

Geometry::Geometry(Size board, CellSize cell, Point room)
    : board_(board), cell_{staggered_width(board.shape, cell.width), cell.height},
      stagger_(stagger_of(board, cell_)) {
    const Point whole = room_for(board, cell_);
    const bool scrolls = whole.x > room.x || whole.y > room.y;
    const bool has_room_for_frame =
        room.x >= cell_.width + stagger_ + 5 && room.y >= cell_.height + 2;
    frame_ = (scrolls || needs_frame(board)) && has_room_for_frame ? 1 : 0;
    room = {room.x - 2 * frame_ - stagger_, room.y - 2 * frame_};
    shown_ = {std::clamp(room.x / cell_.width, 1, board.width),
              std::clamp(room.y / cell_.height, 1, board.height)};
}

Point Geometry::room_for(Size board, CellSize cell) {
    cell.width = staggered_width(board.shape, cell.width);
    const int frame = needs_frame(board) ? 2 : 0;
    return {board.width * cell.width + stagger_of(board, cell) + frame,
            board.height * cell.height + frame};
}

void Geometry::scroll_to(Position first) {
    first = turned(first);
    first_ = {std::clamp(first.row, 0, board_.height - shown_.height),
              std::clamp(first.column, 0, board_.width - shown_.width)};
}

Box Geometry::cells() const {
    return {corner_.x + frame_, corner_.y + frame_, shown_.width * cell_.width + stagger_,
            shown_.height * cell_.height};
}

Box Geometry::bounds() const {
    const Box inner = cells();
    return {corner_.x, corner_.y, inner.width + 2 * frame_, inner.height + 2 * frame_};
}

Box Geometry::box_of(Position at) const {
    at = turned(at);
    const Box inner = cells();
    return {inner.x + indent_of(at.row) + (at.column - first_.column) * cell_.width,
            inner.y + (at.row - first_.row) * cell_.height, cell_.width, cell_.height};
}

std::optional<Position> Geometry::cell_under(Point point) const {
    if (!cells().contains(point)) {
        return std::nullopt;
    }
    const Box inner = cells();
    const int row = first_.row + (point.y - inner.y) / cell_.height;
    const int column = (point.x - inner.x - indent_of(row)) / cell_.width;
    return turned(Position{row, first_.column + std::clamp(column, 0, shown_.width - 1)});
}

} // namespace mines::screens
