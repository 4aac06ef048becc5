#pragma once

#include "mines/core/shape.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <span>
#include <utility>
#include <vector>

namespace mines {

/// A cell of the board, counted from 0 at the top left.
struct Position {
    int row = 0;
    int column = 0;

    auto operator<=>(const Position&) const = default;
};

/// Returns the square of the distance between two cells, which is always a whole number.
[[nodiscard]] constexpr int distance(Position a, Position b) {
    return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
}

/// Up to eight cells, held without allocation.
class Neighbours {
public:
    void add(Position cell) { cells_[size_++] = cell; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Position* begin() const { return cells_.data(); }
    [[nodiscard]] const Position* end() const { return cells_.data() + size_; }

private:
    std::array<Position, 8> cells_;
    int size_ = 0;
};

/// Cells side by side in one row.
struct Stretch {
    int row;
    int first; ///< The first and last columns are both included.
    int last;
};

/// A board's outline. It answers every question about which cells touch.
struct Size {
    int width = 0;
    int height = 0;
    Shape shape = Shape::square;

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr Position centre() const { return {height / 2, width / 2}; }
    [[nodiscard]] constexpr int index_of(Position at) const { return at.row * width + at.column; }
    [[nodiscard]] constexpr Position position_of(int index) const {
        return {index / width, index % width};
    }
    [[nodiscard]] constexpr bool contains(Position at) const {
        return at.row >= 0 && at.row < height && at.column >= 0 && at.column < width;
    }

    /// Visits every cell, row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int row = 0; row < height; ++row) {
            for (int column = 0; column < width; ++column) {
                visit(Position{row, column});
            }
        }
    }

    /// Visits the cells between two corners, which may lie off the board.
    template <class Visit>
    void for_area(Position top_left, Position bottom_right, Visit visit) const {
        const int bottom = std::min(bottom_right.row, height - 1);
        const int right = std::min(bottom_right.column, width - 1);
        for (int row = std::max(top_left.row, 0); row <= bottom; ++row) {
            for (int column = std::max(top_left.column, 0); column <= right; ++column) {
                visit(Position{row, column});
            }
        }
    }

    /// Visits `cells` and all their neighbours, as stretches of the rows above, at and below them.
    template <class Visit>
    void for_stretches_around(Stretch cells, Visit visit) const {
        const bool wraps = shape == Shape::wrap;
        for (int down = -1; down <= 1; ++down) {
            const int row = wrapped({cells.row + down, 0}).row;
            if (row < 0 || row >= height) {
                continue;
            }
            const Reach reach = reach_of(shape, cells.row, down);
            const int first = cells.first + reach.left;
            const int last = cells.last + reach.right;
            if (wraps && first < 0) {
                visit(Stretch{row, width - 1, width - 1});
            }
            visit(Stretch{row, std::max(first, 0), std::min(last, width - 1)});
            if (wraps && last >= width) {
                visit(Stretch{row, 0, 0});
            }
        }
    }

    /// Visits `cells` and all their neighbours, one cell at a time.
    template <class Visit>
    void for_cells_around(Stretch cells, Visit visit) const {
        for_stretches_around(cells, [&](Stretch part) {
            for (int column = part.first; column <= part.last; ++column) {
                visit(Position{part.row, column});
            }
        });
    }

    /// Visits `at` and its neighbours.
    template <class Visit>
    void for_block(Position at, Visit visit) const {
        for_cells_around({at.row, at.column, at.column}, visit);
    }

    template <class Test>
    [[nodiscard]] Neighbours around(Position at, Test wanted) const {
        Neighbours neighbours;
        for_block(at, [&](Position cell) {
            if (cell != at && wanted(cell)) {
                neighbours.add(cell);
            }
        });
        return neighbours;
    }
    [[nodiscard]] Neighbours around(Position at) const {
        return around(at, [](Position) { return true; });
    }

    /// Lists the offsets from a cell in `row` to its neighbours, in reading order, ignoring edges.
    [[nodiscard]] Neighbours steps_from(int row) const {
        Neighbours steps;
        for (int down = -1; down <= 1; ++down) {
            const Reach reach = reach_of(shape, row, down);
            for (int right = reach.left; right <= reach.right; ++right) {
                if (down != 0 || right != 0) {
                    steps.add({down, right});
                }
            }
        }
        return steps;
    }

    /// Returns the neighbour that best matches a compass direction. It may be off the board.
    [[nodiscard]] constexpr Position beside(Position at, Position direction) const {
        const Reach reach = reach_of(shape, at.row, direction.row);
        return wrapped({at.row + direction.row,
                        at.column + std::clamp(direction.column, reach.left, reach.right)});
    }

    /// On a wrapped board, brings a place past one edge back in at the other. Else returns `at`.
    [[nodiscard]] constexpr Position wrapped(Position at) const {
        if (shape != Shape::wrap || contains(at)) {
            return at;
        }
        return {(at.row % height + height) % height, (at.column % width + width) % width};
    }

    /// Returns the offset between two cells, across a wrapped edge if that way is shorter.
    [[nodiscard]] constexpr Position step_between(Position from, Position to) const {
        const Position middle = centre();
        const Position seen =
            wrapped({middle.row + to.row - from.row, middle.column + to.column - from.column});
        return {seen.row - middle.row, seen.column - middle.column};
    }

    auto operator<=>(const Size&) const = default;
};

template <class Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, Value fill = {}) : size_(size), values_(size.area(), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::span<Value> values() { return values_; }
    [[nodiscard]] std::span<const Value> values() const { return values_; }

    Value& operator[](Position at) {
        assert(size_.contains(at));
        return values_[size_.index_of(at)];
    }
    const Value& operator[](Position at) const {
        assert(size_.contains(at));
        return values_[size_.index_of(at)];
    }
    bool operator==(const Grid&) const = default;

private:
    Size size_;
    std::vector<Value> values_;
};

} // namespace mines
