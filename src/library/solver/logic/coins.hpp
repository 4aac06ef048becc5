#pragma once

#include "field.hpp"
#include "links.hpp"

namespace mines::solver {

/// Two cells side by side with one mine, or a square with two on a diagonal, are a 50/50 when every
/// cell that could tell the two ways apart is itself a mine. Nothing but a guess will ever solve
/// it. This is the shape of one, as offsets from its first cell.
struct Coin {
    Links heads; ///< Its mines are on these, or else on `tails`.
    Links tails;
    Links witnesses; ///< The cells that would show a different number.
};

/// With more witnesses still unknown, a 50/50 is too unlikely to be worth counting.
inline constexpr int most_missing_witnesses = 2;

/// The shapes that one board allows.
class Coins {
public:
    /// Those that begin at this cell. None in open ground, where they would need too many mines.
    std::span<const Coin> at(const Field& field, Cell first) {
        const bool is_open_ground =
            field.is_surrounded(first) && field.is_surrounded(first + field.offsets(first).back());
        return is_open_ground ? std::span<const Coin>() : of_class(field, first);
    }
    /// The same, in open ground too.
    std::span<const Coin> of_class(const Field& field, Cell first);

private:
    std::vector<std::vector<Coin>> coins_; // By class of cell, worked out as each is met.
};

} // namespace mines::solver
