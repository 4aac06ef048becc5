#pragma once

#include "mines/core/grid.hpp"

namespace mines {

/// A board's neighbours as offsets into one array, for inner loops. The array has a border of one
/// cell, so no offset needs a bounds check.
///
/// Cells of one class have the same offsets. Squares are all of one class, hexagons go by their
/// row, and on a wrapped board the cells within two steps of a seam have classes of their own.
class NeighbourTable {
public:
    /// Another cell that has neighbours in common with ours. Bit n stands for the nth neighbour.
    struct Overlap {
        int offset;
        std::uint8_t ours;   ///< The shared cells, as bits for our neighbours.
        std::uint8_t theirs; ///< The shared cells, as bits for the other cell's neighbours.
    };

    explicit NeighbourTable(Size size);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int cell_count() const { return stride() * (size_.height + 2); }
    [[nodiscard]] int cell_of(Position at) const { return (at.row + 1) * stride() + at.column + 1; }
    [[nodiscard]] Position position_of(int cell) const {
        return {cell / stride() - 1, cell % stride() - 1};
    }

    [[nodiscard]] int class_count() const { return static_cast<int>(classes_.size()); }
    /// `at` may also lie in the border, one step off the board.
    [[nodiscard]] int class_of(Position at) const {
        if (size_.shape != Shape::wrap) {
            return is_indented(size_.shape, at.row) ? 1 : 0;
        }
        return bands * band_of(at.row, size_.height) + band_of(at.column, size_.width);
    }

    /// The offsets are in reading order, so the nth from each end point in opposite directions.
    [[nodiscard]] std::span<const int> offsets(int cell_class) const {
        return {classes_[cell_class].offsets.data(), degree_};
    }
    /// The overlaps are in reading order.
    [[nodiscard]] std::span<const Overlap> overlaps(int cell_class) const {
        return {classes_[cell_class].overlaps.data(), classes_[cell_class].overlap_count};
    }

    /// Turns a 0 or 1 for each cell into a mask for each cell: bit n is its nth neighbour's mark.
    [[nodiscard]] std::vector<std::uint8_t>
    marked_neighbours(std::vector<std::uint8_t> marks) const;

private:
    struct CellClass {
        std::array<int, 8> offsets;
        std::array<Overlap, 24> overlaps;
        std::size_t overlap_count = 0;
    };

    /// A wrapped side has five bands: its first two places, its last two, and all those between.
    static constexpr int bands = 5;
    [[nodiscard]] static int band_of(int place, int length) {
        return std::clamp(place < 2 ? place : std::max(2, bands - (length - place)), 0, bands - 1);
    }

    [[nodiscard]] int stride() const { return size_.width + 2; }
    [[nodiscard]] CellClass class_around(Position at) const;

    Size size_;
    std::size_t degree_;
    std::vector<CellClass> classes_;
};

} // namespace mines
