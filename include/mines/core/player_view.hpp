#pragma once

#include "mines/core/level.hpp"

#include <cstdint>

namespace mines {

/// What a player knows for certain: the open numbers and the count of mines.
/// It holds no mines, and no flags either, because a flag is only an opinion.
class PlayerView {
public:
    explicit PlayerView(Level level) : numbers_(level.size, covered), mines_(level.mines) {}

    [[nodiscard]] Size size() const { return numbers_.size(); }
    [[nodiscard]] Level level() const { return {size(), mines_}; }
    [[nodiscard]] bool is_open(Position at) const { return numbers_[at] != covered; }
    /// Only for an open cell.
    [[nodiscard]] int number_at(Position at) const { return numbers_[at]; }
    [[nodiscard]] Neighbours covered_around(Position at) const {
        return size().around(at, [&](Position cell) { return !is_open(cell); });
    }

    void open(Position at, int number) { numbers_[at] = static_cast<std::uint8_t>(number); }

    bool operator==(const PlayerView&) const = default;

private:
    static constexpr std::uint8_t covered = 0xFF;
    Grid<std::uint8_t> numbers_;
    int mines_;
};

} // namespace mines
