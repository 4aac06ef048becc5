#include "geometry.hpp"

namespace mines::screens {
namespace {

int stagger_of(Size board, CellSize cell) {
    return board.height > 1 && is_indented(board.shape, 1) ? cell.width / 2 : 0;
}

/// Only the frame can show that edges join.
bool needs_frame(Size board, CellSize cell) {
    return !is_tiled(cell) || board.shape == Shape::wrap;
}

} // namespace

Geometry::Geometry(Size board, CellSize cell, Point room)
    : board_(board), cell_{staggered_width(board.shape, cell.width), cell.height},
      stagger_(stagger_of(board, cell_)) {
    const Point whole = room_for(board, cell_);
    const bool scrolls = whole.x > room.x || whole.y > room.y;
    const bool has_room_for_frame =
        room.x >= cell_.width + stagger_ + 5 && room.y >= cell_.height + 2;
    frame_ = (scrolls || needs_frame(board, cell_)) && has_room_for_frame ? 1 : 0;
    room = {room.x - 2 * frame_ - stagger_, room.y - 2 * frame_};
    // A cell of even width has its gap on the right, so the first column gets one on the left too.
    left_ =
        cell_.width % 2 == 0 && room.x > cell_.width && room.x != cell_.width * board.width ? 1 : 0;
    // Likewise for the gap below.
    top_ =
        is_tiled(cell_) && frame_ == 0 && !scrolls && room.y > board.height * cell_.height ? 1 : 0;
    shown_ = {std::clamp((room.x - left_) / cell_.width, 1, board.width),
              std::clamp(room.y / cell_.height, 1, board.height)};
}

Point Geometry::room_for(Size board, CellSize cell) {
    cell.width = staggered_width(board.shape, cell.width);
    const int frame = needs_frame(board, cell) ? 2 : 0;
    return {board.width * cell.width + stagger_of(board, cell) + (is_tiled(cell) ? 1 : 0) + frame,
            board.height * cell.height + frame};
}

void Geometry::scroll_to(Position first) {
    first = turned(first);
    first_ = {std::clamp(first.row, 0, board_.height - shown_.height),
              std::clamp(first.column, 0, board_.width - shown_.width)};
}

Box Geometry::cells() const {
    return {corner_.x + frame_ + left_, corner_.y + frame_ + top_,
            shown_.width * cell_.width + stagger_, shown_.height * cell_.height};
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
    at = turned(at);
    const Box inner = cells();
    return {inner.x + indent_of(at.row) + (at.column - first_.column) * cell_.width,
            inner.y + (at.row - first_.row) * cell_.height, cell_.width, cell_.height};
}

std::optional<Position> Geometry::cell_under(Point point) const {
    if (!ground().contains(point)) {
        return std::nullopt;
    }
    const Box inner = cells();
    const int row = first_.row + std::max(point.y - inner.y, 0) / cell_.height;
    const int column = (point.x - inner.x - indent_of(row)) / cell_.width;
    return turned(Position{row, first_.column + std::clamp(column, 0, shown_.width - 1)});
}

} // namespace mines::screens
