#pragma once

#include "front/screens/look.hpp"

namespace mines::screens {

/// From two rows up, cells are tiles with gaps between them. In one row they are ruled with lines.
[[nodiscard]] constexpr bool is_tiled(CellSize cell) {
    return cell.height > 1;
}

/// Where the cells of a board lie in the window. Drawing, clicks and scrolling all ask here.
class Geometry {
public:
    Geometry() = default;
    /// As much of the board as fits the room, and always one cell. Hexagons may get a wider cell.
    Geometry(Size board, CellSize cell, Point room);

    /// The least room that shows every cell.
    [[nodiscard]] static Point room_for(Size board, CellSize cell);

    void move_to(Point corner) { corner_ = corner; }
    /// Puts this cell at the top left, or as near as the edges allow.
    void scroll_to(Position first);

    /// From now on it stands for the board whose rows are these columns. Only the picture turns:
    /// every position and size that it takes or gives is still the board's own.
    void stand_upright() { is_upright_ = true; }
    [[nodiscard]] bool is_upright() const { return is_upright_; }
    /// Converts a place or a size from the board's to the screen's, or back, for an upright board.
    [[nodiscard]] Position turned(Position at) const {
        return is_upright_ ? Position{at.column, at.row} : at;
    }
    [[nodiscard]] Size turned(Size size) const {
        return is_upright_ ? Size{size.height, size.width, size.shape} : size;
    }

    [[nodiscard]] Size board() const { return turned(board_); }
    [[nodiscard]] CellSize cell() const { return cell_; }
    [[nodiscard]] Size shown() const { return turned(shown_); }
    [[nodiscard]] Position first() const { return turned(first_); }
    [[nodiscard]] Position last() const {
        return turned(Position{first_.row + shown_.height - 1, first_.column + shown_.width - 1});
    }
    [[nodiscard]] bool shows_all() const { return shown_.area() == board_.area(); }
    [[nodiscard]] bool is_framed() const { return frame_ > 0; }

    /// The cells alone, and with the frame, which only a board that scrolls or wraps has.
    [[nodiscard]] Box cells() const;
    [[nodiscard]] Box bounds() const;

    [[nodiscard]] Box box_of(Position at) const;
    /// The notch at the end of a staggered row belongs to the cell beside it, so no click is in
    /// doubt.
    [[nodiscard]] std::optional<Position> cell_under(Point point) const;

private:
    [[nodiscard]] int indent_of(int row) const {
        return is_indented(board_.shape, row) ? stagger_ : 0;
    }

    bool is_upright_ = false;
    Size board_; // This and the members below are as they stand on the screen.
    CellSize cell_{1, 1};
    int stagger_ = 0; // How far the indented rows stand to the right.
    Size shown_;
    Position first_;
    Point corner_;
    int frame_ = 0;
};

} // namespace mines::screens
