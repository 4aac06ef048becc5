#pragma once

#include "library/solver/logic/coins.hpp"
#include "library/solver/prover.hpp"
#include "mines/core/deal.hpp"

namespace mines::solver {

/// Plays many layouts of one level from the same first cell, to find each one's depth (see Depths).
class Grader {
public:
    Grader(Level level, Position first);
    Grader(const Grader&) = delete;
    Grader& operator=(const Grader&) = delete;

    /// Returns nothing if the layout needs a guess or exceeds `deepest`. `first` must be safe.
    [[nodiscard]] std::optional<int> depth_of(const MineMap& mines, int deepest, Budget& budget);
    /// If false, the last `depth_of` may have overstated the depth, or wrongly reported a guess.
    [[nodiscard]] bool is_exact() const { return is_exact_; }

private:
    [[nodiscard]] int number_at(Cell cell) const;
    [[nodiscard]] bool has_sealed_coin();
    [[nodiscard]] bool is_sealed(const Coin& coin, Cell at) const;
    bool settle_by_pairs(Budget& budget);

    static constexpr std::uint8_t mine = 1;
    static constexpr std::uint8_t blind = 2; // The cell shows no number: a mine, or off the board.

    const Prover unplayed_;
    Prover prover_;
    Cell first_;
    std::vector<std::uint8_t> truth_;    // The `mine` and `blind` bits of each cell.
    std::vector<std::uint8_t> compared_; // Each clue's unknown neighbours, when it was last paired.
    Coins coins_;
    Counter counter_;
    bool is_exact_ = true;
    bool has_played_ = false;
};

} // namespace mines::solver
