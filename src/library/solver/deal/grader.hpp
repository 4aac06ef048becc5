#pragma once

#include "library/solver/logic/coins.hpp"
#include "library/solver/prover.hpp"
#include "mines/core/deal.hpp"

namespace mines::solver {

/// Plays many layouts of one level from one cell, and finds the depth of each, as Dealing has it.
class Grader {
public:
    Grader(Level level, Position first);
    Grader(const Grader&) = delete;
    Grader& operator=(const Grader&) = delete;

    /// Nothing if it needs a guess, or is deeper than `deepest`. The first cell must be safe.
    [[nodiscard]] std::optional<int> depth_of(const MineMap& mines, int deepest, Budget& budget);
    /// If not, the last answer may be too deep, or a guess where logic would do.
    [[nodiscard]] bool is_exact() const { return is_exact_; }

private:
    [[nodiscard]] int number_at(Cell cell) const;
    [[nodiscard]] bool has_sealed_coin();
    [[nodiscard]] bool is_sealed(const Coin& coin, Cell at) const;
    bool settle_by_pairs(Budget& budget);

    static constexpr std::uint8_t mine = 1;
    static constexpr std::uint8_t blind = 2; // It never shows a number: a mine, or off the board.

    const Prover unplayed_;
    Prover prover_;
    Cell first_;
    std::vector<std::uint8_t> truth_;    // By cell.
    std::vector<std::uint8_t> compared_; // Each clue's unknown neighbours, when it was last paired.
    Coins coins_;
    Counter counter_;
    bool is_exact_ = true;
    bool has_played_ = false;
};

} // namespace mines::solver
