#pragma once

#include "field.hpp"
#include "links.hpp"

namespace mines::solver {

/// A coin is the shape of a 50/50, as offsets from its first cell: two adjacent cells with one
/// mine, or a square with two mines on a diagonal. If every cell that could tell the two ways apart
/// is itself a mine, only a guess can solve it.
struct Coin {
    Links heads; ///< The mines are either on all of `heads` or on all of `tails`.
    Links tails;
    Links witnesses; ///< The cells whose numbers would differ between heads and tails.
};

/// With more witnesses still unknown, a 50/50 is too unlikely to be worth counting.
inline constexpr int most_missing_witnesses = 2;

/// The coins that are possible on one board.
class Coins {
public:
    /// Returns the coins that begin at a cell. Open ground has none: they need too many mines.
    std::span<const Coin> at(const Field& field, Cell first) {
        const bool is_open_ground =
            field.is_surrounded(first) && field.is_surrounded(first + field.offsets(first).back());
        return is_open_ground ? std::span<const Coin>() : of_class(field, first);
    }
    /// Returns the coins that begin at a cell, even in open ground.
    std::span<const Coin> of_class(const Field& field, Cell first);

private:
    std::vector<std::vector<Coin>> coins_; // By class of cell, worked out as each is met.
};

} // namespace mines::solver
