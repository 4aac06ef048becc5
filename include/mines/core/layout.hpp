#pragma once

#include "mines/core/level.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace mines {

/// 1 for a mine, 0 for a safe cell.
using MineMap = Grid<std::uint8_t>;

/// Reads what Layout::bitmap writes. `bytes` must hold a bit for every cell.
[[nodiscard]] MineMap from_bitmap(Size size, std::string_view bytes);
[[nodiscard]] constexpr std::size_t bitmap_length(Size size) {
    return (size.area() + 7) / 8;
}

/// Where the mines are, and the number that each safe cell shows.
class Layout {
public:
    explicit Layout(const MineMap& mines);

    [[nodiscard]] Size size() const { return numbers_.size(); }
    [[nodiscard]] Level level() const { return {size(), mines_}; }
    [[nodiscard]] bool is_mine(Position at) const { return numbers_[at] >= mine; }
    [[nodiscard]] bool is_zero(Position at) const { return numbers_[at] == 0; }
    /// The cell must be safe.
    [[nodiscard]] int number_at(Position at) const { return numbers_[at]; }

    /// Draws the board as one string for each row, with '*' for a mine.
    [[nodiscard]] std::vector<std::string> rows(char safe = '.') const;

    /// Packs the mines as one bit a cell, in reading order, from the highest bit of each byte.
    [[nodiscard]] std::string bitmap() const;

    bool operator==(const Layout&) const = default;

private:
    static constexpr std::uint8_t mine = 16; // Added to a cell's count, which is at most 9.
    Grid<std::uint8_t> numbers_;
    int mines_ = 0;
};

} // namespace mines
