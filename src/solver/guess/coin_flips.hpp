#pragma once

#include "../count/counter.hpp"

#include <optional>

namespace mines::solver {

/// Two cells side by side with one mine, or a square with two on a diagonal, are a 50/50 when every
/// cell that could tell the two ways apart is itself a mine. Nothing but a guess will ever solve
/// it.
struct CoinFlips {
    /// A cell that is a mine only in a 50/50. Guessing it now costs nothing, and teaches something.
    std::optional<Cell> free_guess;
    /// By cell: the chance that it is the mine of a 50/50, which would be risked later anyway.
    std::vector<double> share;
};

/// Finds them on one board.
class CoinFinder {
public:
    /// Offsets from its first cell. Its mines are on `heads` or on `tails`.
    struct Coin {
        Links heads;
        Links tails;
        Links witnesses; ///< The cells that would show a different number.
    };

    /// `risks` and `layouts` are those of the field, which is left as it was.
    [[nodiscard]] CoinFlips find(Field& field, std::span<const Cell> unknown,
                                 std::span<const double> risks, Wide layouts, Counter& counter,
                                 Budget& budget);

private:
    const std::vector<Coin>& coins_at(const Field& field, Cell first);

    std::vector<std::vector<Coin>> coins_; // By class of cell, worked out as each is met.
};

} // namespace mines::solver
