#pragma once

#include "library/solver/count/counter.hpp"
#include "library/solver/logic/coins.hpp"

namespace mines::solver {

/// What a position's 50/50s, sure or likely, mean for its guesses.
struct CoinFlips {
    /// The cells that are mines only in a 50/50, whose risk must be taken sooner or later.
    std::vector<Cell> unavoidable;
    /// By cell: the chance that it is the mine of a 50/50, which would be risked later anyway.
    std::vector<double> share;
};

/// Finds the 50/50s in the positions of one board.
class CoinFinder {
public:
    explicit CoinFinder(bool with_chains) : with_chains_(with_chains) {}

    /// `risks` and `layouts` are those of the field, which is left as it was.
    [[nodiscard]] CoinFlips find(Field& field, std::span<const Cell> unknown,
                                 std::span<const double> risks, Wide layouts, Counter& counter,
                                 Budget& budget);

private:
    bool with_chains_;
    Coins coins_;
};

} // namespace mines::solver
