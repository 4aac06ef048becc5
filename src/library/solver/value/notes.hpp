#pragma once

#include "library/solver/count/counter.hpp"
#include "library/solver/logic/coins.hpp"

namespace mines::solver {

/// What a count says of an unknown cell.
struct CellNote {
    float risk = 0;
    float coins = 0;           ///< The expected number of 50/50s that include the cell.
    float witnessed_coins = 0; ///< The expected number that need it to be a mine.
    std::uint8_t twins = 0;    ///< The size of its group. 0 for ground, which no clue touches.
    std::uint8_t frontier_around = 0;
    std::uint8_t alike = 0;    ///< How many other twinless cells have the same risk.
    std::uint8_t opposite = 0; ///< How many twinless cells have a risk of 1 - `risk`.
};

/// Holds a CellNote for each cell of one board.
class Notes {
public:
    /// Fills the notes from a count, except for the 50/50s, which `weigh_coins` adds.
    void take(const Field& field, const Counter& counted);
    /// Notes the 50/50s that begin at this cell, and returns how many to expect. It only estimates:
    /// counting each one, as CoinFinder does, would take far longer than the rest of a survey.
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
