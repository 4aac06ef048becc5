#pragma once

#include "mines/core/level.hpp"

#include <cstdint>

namespace mines {

/// What a player knows for certain: the open numbers, the count of mines, and any mine that went
/// off without ending the game. It holds no other mines, and no flags either, because a flag is
/// only an opinion.
class PlayerView {
public:
    explicit PlayerView(Level level) : numbers_(level.size, covered), mines_(level.mines) {}

    [[nodiscard]] Size size() const { return numbers_.size(); }
    [[nodiscard]] Level level() const { return {size(), mines_}; }
    [[nodiscard]] bool is_open(Position at) const { return numbers_[at] < hit; }
    [[nodiscard]] bool is_hit(Position at) const { return numbers_[at] == hit; }
    [[nodiscard]] int hits() const { return hits_; }
    /// The cell must be open.
    [[nodiscard]] int number_at(Position at) const { return numbers_[at]; }
    /// Returns the neighbours that are not open. A mine that was hit counts as covered.
    [[nodiscard]] Neighbours covered_around(Position at) const {
        return size().around(at, [&](Position cell) { return !is_open(cell); });
    }

    void open(Position at, int number) { numbers_[at] = static_cast<std::uint8_t>(number); }
    void open_all(Stretch cells, int number) {
        std::fill_n(&numbers_[{cells.row, cells.first}], cells.last - cells.first + 1,
                    static_cast<std::uint8_t>(number));
    }
    void note_hit(Position at) {
        hits_ += is_hit(at) ? 0 : 1;
        numbers_[at] = hit;
    }

    bool operator==(const PlayerView&) const = default;

private:
    static constexpr std::uint8_t covered = 0xFF;
    static constexpr std::uint8_t hit = 0xFE;
    Grid<std::uint8_t> numbers_;
    int mines_;
    int hits_ = 0;
};

} // namespace mines
