#pragma once

#include "library/core/neighbour_table.hpp"
#include "mines/core/player_view.hpp"

#include <bit>

namespace mines::solver {

/// An index into the array of a NeighbourTable, which has a border of safe cells.
using Cell = int;

enum class Known : std::uint8_t { nothing, safe, mine };

/// The solver's notes on a position: which cells are settled, and what each clue still needs.
/// Whatever is assumed can be taken back, which makes looking ahead cheap.
class Field {
public:
    explicit Field(Level level);
    explicit Field(const PlayerView& view);

    [[nodiscard]] Size size() const { return table_.size(); }
    [[nodiscard]] Level level() const { return {size(), mines_}; }
    [[nodiscard]] int cell_count() const { return static_cast<int>(spots_.size()); }
    [[nodiscard]] Cell cell_of(Position at) const { return table_.cell_of(at); }
    [[nodiscard]] Position position_of(Cell cell) const { return table_.position_of(cell); }
    [[nodiscard]] bool is_border(Cell cell) const { return spots_[cell].number == border; }

    /// Cells of one class have their neighbours, and those neighbours' own, at the same offsets.
    [[nodiscard]] int class_of(Cell cell) const { return spots_[cell].cell_class; }
    [[nodiscard]] int class_count() const { return table_.class_count(); }
    /// From the cell to its neighbours, in reading order.
    [[nodiscard]] std::span<const int> offsets(Cell cell) const {
        return table_.offsets(class_of(cell));
    }
    [[nodiscard]] std::span<const NeighbourTable::Overlap> overlaps(Cell cell) const {
        return table_.overlaps(class_of(cell));
    }
    [[nodiscard]] bool touches(Cell a, Cell b) const {
        return std::ranges::count(offsets(a), b - a) > 0;
    }
    [[nodiscard]] bool touches_clue(Cell cell) const {
        return std::ranges::any_of(offsets(cell),
                                   [&](int offset) { return is_clue(cell + offset); });
    }

    [[nodiscard]] Known known(Cell cell) const { return spots_[cell].known; }
    [[nodiscard]] bool is_unknown(Cell cell) const { return known(cell) == Known::nothing; }
    [[nodiscard]] bool is_clue(Cell cell) const { return spots_[cell].number >= 0; }
    /// Known to be safe, but its number is not shown yet.
    [[nodiscard]] bool is_unopened_safe(Cell cell) const {
        return known(cell) == Known::safe && spots_[cell].number == not_shown;
    }
    /// A clue that still touches an unknown cell.
    [[nodiscard]] bool is_active(Cell cell) const {
        return is_clue(cell) && unknown_mask(cell) != 0;
    }
    /// How many mines a clue still needs among its unknown neighbours.
    [[nodiscard]] int need(Cell clue) const { return spots_[clue].number - mines_around(clue); }
    [[nodiscard]] int mines_around(Cell cell) const { return spots_[cell].mines_around; }
    [[nodiscard]] int unknown_around(Cell cell) const { return bits_in[unknown_mask(cell)]; }
    /// True if every neighbour of the cell is unknown.
    [[nodiscard]] bool is_surrounded(Cell cell) const {
        return unknown_around(cell) == std::ssize(offsets(cell));
    }
    /// A bit for each unknown neighbour, in the order of `offsets`.
    [[nodiscard]] unsigned unknown_mask(Cell cell) const { return spots_[cell].unknown_mask; }

    template <class Visit>
    void for_unknown_around(Cell cell, Visit visit) const {
        const std::span<const int> around = offsets(cell);
        for (unsigned mask = unknown_mask(cell); mask != 0; mask &= mask - 1) {
            visit(cell + around[std::countr_zero(mask)]);
        }
    }
    [[nodiscard]] std::vector<Cell> unknown_cells() const;

    [[nodiscard]] int unknown() const { return unknown_; }
    /// How many mines lie among the unknown cells.
    [[nodiscard]] int mines_left() const { return mines_left_; }
    /// Lists every active clue, and until `tidy` is called, also some that are no longer active.
    [[nodiscard]] std::span<const Cell> clues() const { return clues_; }
    /// The cells settled since the field was made, in order.
    [[nodiscard]] std::span<const Cell> settled() const { return settled_; }

    void settle(Cell cell, Known known);
    /// Settles the cell as safe if it was unknown, and makes it a clue.
    void show(Cell cell, int number);
    /// Leaves an open cell safe, but no longer a clue. Do not propagate afterwards.
    void forget_number(Cell cell) { spots_[cell].number = not_shown; }
    /// Settles all that single clues prove, until nothing changes. False on a contradiction.
    bool propagate();
    /// Drops inactive clues from `clues()`. Do not call it between a `mark` and its `undo`.
    void tidy();

    struct Mark {
        std::size_t settled;
        std::size_t clues;
    };
    /// Returns a point that `undo` can go back to. Call `propagate` first.
    [[nodiscard]] Mark mark() const { return {settled_.size(), clues_.size()}; }
    void undo(Mark mark);

    /// For dealing, where the truth itself changes: a cell gains (+1) or loses (-1) a mine.
    /// A settled mine that loses it becomes safe.
    void change_truth(Cell cell, int change);

    /// The number of set bits in each byte. Not every processor has a popcount instruction.
    static constexpr std::array<std::uint8_t, 256> bits_in = [] {
        std::array<std::uint8_t, 256> counts{};
        for (unsigned mask = 0; mask < counts.size(); ++mask) {
            counts[mask] = static_cast<std::uint8_t>(std::popcount(mask));
        }
        return counts;
    }();

private:
    // The values of `Spot::number` for a cell that shows no number.
    static constexpr std::int16_t not_shown = -1;
    static constexpr std::int16_t border = -2;

    struct Spot {
        Known known = Known::safe;
        std::uint8_t unknown_mask = 0;
        std::uint8_t mines_around = 0;
        std::uint8_t cell_class = 0;
        std::int16_t number = border;
    };

    void settle_hits(const PlayerView& view);
    void check_later(Cell clue);

    NeighbourTable table_;
    std::vector<Spot> spots_;
    std::vector<Cell> clues_;
    std::vector<Cell> settled_;
    std::vector<Cell> to_check_;
    int unknown_ = 0;
    int mines_;
    int mines_left_;
};

} // namespace mines::solver
