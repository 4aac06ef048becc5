#pragma once

#include "library/solver/count/counter.hpp"
#include "library/solver/logic/coins.hpp"

namespace mines::solver {

/// What a count says of an unknown cell.
struct CellNote {
    float risk = 0;
    float coins = 0;           ///< How many 50/50s it can expect to be in,
    float witnessed_coins = 0; ///< and to seal by being a mine.
    std::uint8_t twins = 0;    ///< The size of its group. 0 for ground, which no clue touches.
    std::uint8_t frontier_around = 0;
    std::uint8_t alike = 0;    ///< Other cells without twins that have its risk,
    std::uint8_t opposite = 0; ///< and that have its safety as their risk.
};

/// The notes on one board's cells. It keeps its memory between calls.
class Notes {
public:
    /// The 50/50s are left for `weigh_coins`.
    void take(const Field& field, const Counter& counted);
    /// Notes those that begin at this cell, and gives how many to expect. It is rough, since to
    /// count each one, as CoinFinder does, would take far longer than all the rest of a survey.
    float weigh_coins(const Field& field, Cell first);

    const CellNote& operator[](Cell cell) const { return notes_[cell]; }

private:
    void find_links();
    [[nodiscard]] float chance_of_seal(const Field& field, const Coin& coin, Cell first) const;
    [[nodiscard]] float chance_of_shape(const Field& field, const Coin& coin, Cell first) const;
    [[nodiscard]] float chance_of_one_in_two(const Field& field, Cell cell) const;

    std::vector<CellNote> notes_;
    std::vector<Cell> lone_; // Cells that touch a clue and have no twins.
    Coins coins_;
};

} // namespace mines::solver
