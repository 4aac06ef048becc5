#pragma once

#include "solver/count/counter.hpp"
#include "solver/logic/coins.hpp"

#include <optional>

namespace mines::solver {

/// What a position's 50/50s, sure or likely, mean for its guesses.
struct CoinFlips {
    /// A cell that is a mine only in a 50/50. Guessing it now costs nothing, and teaches something.
    std::optional<Cell> free_guess;
    /// By cell: the chance that it is the mine of a 50/50, which would be risked later anyway.
    std::vector<double> share;
};

/// Finds them on one board.
class CoinFinder {
public:
    /// `risks` and `layouts` are those of the field, which is left as it was.
    [[nodiscard]] CoinFlips find(Field& field, std::span<const Cell> unknown,
                                 std::span<const double> risks, Wide layouts, Counter& counter,
                                 Budget& budget);

private:
    Coins coins_;
};

} // namespace mines::solver
