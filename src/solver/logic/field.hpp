#pragma once

#include "mines/core/player_view.hpp"

#include <bit>

namespace mines::solver {

/// An index into a board that has a border of one cell, so neighbours need no bounds check.
using Cell = int;

enum class Known : std::uint8_t { nothing, safe, mine };

/// The solver's notes on a position: which cells are settled, and what each clue still needs.
/// Whatever is assumed can be taken back, which makes looking ahead cheap.
class Field {
public:
    explicit Field(Level level);
    explicit Field(const PlayerView& view);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int stride() const { return size_.width + 2; }
    [[nodiscard]] int cell_count() const { return static_cast<int>(spots_.size()); }
    [[nodiscard]] Cell cell_of(Position at) const {
        return (at.row + 1) * stride() + at.column + 1;
    }
    [[nodiscard]] Position position_of(Cell cell) const {
        return {cell / stride() - 1, cell % stride() - 1};
    }
    /// From a cell to its neighbours, in reading order.
    [[nodiscard]] const std::array<int, 8>& offsets() const { return offsets_; }

    [[nodiscard]] Known known(Cell cell) const { return spots_[cell].known; }
    [[nodiscard]] bool is_unknown(Cell cell) const { return known(cell) == Known::nothing; }
    [[nodiscard]] bool is_clue(Cell cell) const { return spots_[cell].number >= 0; }
    /// A clue that still touches an unknown cell.
    [[nodiscard]] bool is_active(Cell cell) const {
        return is_clue(cell) && unknown_mask(cell) != 0;
    }
    /// The mines that a clue has among its unknown neighbours.
    [[nodiscard]] int need(Cell clue) const { return spots_[clue].number - mines_around(clue); }
    [[nodiscard]] int mines_around(Cell cell) const { return spots_[cell].mines_around; }
    [[nodiscard]] int unknown_around(Cell cell) const { return bits_in[unknown_mask(cell)]; }
    /// A bit for each unknown neighbour, in the order of `offsets`.
    [[nodiscard]] unsigned unknown_mask(Cell cell) const { return spots_[cell].unknown_mask; }

    template <class Visit>
    void for_unknown_around(Cell cell, Visit visit) const {
        for (unsigned mask = unknown_mask(cell); mask != 0; mask &= mask - 1) {
            visit(cell + offsets_[std::countr_zero(mask)]);
        }
    }
    [[nodiscard]] std::vector<Cell> unknown_cells() const;

    [[nodiscard]] int unknown() const { return unknown_; }
    /// Among the unknown cells.
    [[nodiscard]] int mines_left() const { return mines_left_; }
    /// Every active clue, and perhaps some that no longer are.
    [[nodiscard]] std::span<const Cell> clues() const { return clues_; }
    /// The cells settled since the field was made, in order.
    [[nodiscard]] std::span<const Cell> settled() const { return settled_; }

    void settle(Cell cell, Known known);
    /// Settles the cell as safe if it was unknown, and makes it a clue.
    void show(Cell cell, int number);
    /// Settles what single clues prove, and so on from there. False on a contradiction.
    bool propagate();
    /// Drops the spent clues from the list. No mark may be outstanding.
    void tidy();

    struct Mark {
        std::size_t settled;
        std::size_t clues;
    };
    /// Only after `propagate`.
    [[nodiscard]] Mark mark() const { return {settled_.size(), clues_.size()}; }
    void undo(Mark mark);

    /// For dealing, where the truth itself changes: a cell gains (+1) or loses (-1) a mine.
    /// A settled mine that loses it becomes safe.
    void change_truth(Cell cell, int change);

    /// Not every processor has an instruction for std::popcount.
    static constexpr std::array<std::uint8_t, 256> bits_in = [] {
        std::array<std::uint8_t, 256> counts{};
        for (unsigned mask = 0; mask < counts.size(); ++mask) {
            counts[mask] = static_cast<std::uint8_t>(std::popcount(mask));
        }
        return counts;
    }();

private:
    struct Spot {
        Known known = Known::safe;
        std::uint8_t unknown_mask = 0;
        std::uint8_t mines_around = 0;
        std::int16_t number = -1;
    };

    void check_later(Cell clue);

    Size size_;
    std::array<int, 8> offsets_;
    std::vector<Spot> spots_;
    std::vector<Cell> clues_;
    std::vector<Cell> settled_;
    std::vector<Cell> to_check_;
    int unknown_ = 0;
    int mines_left_;
};

} // namespace mines::solver
