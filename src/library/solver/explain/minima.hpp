#pragma once

#include "mines/solver/budget.hpp"

#include <array>
#include <bitset>
#include <span>
#include <unordered_map>
#include <vector>

namespace mines::solver {

/// Some of the covered cells that one proof speaks of. All of Expert fits.
using CellSet = std::bitset<512>;

/// A number says two things alike: how many of its cells are mines, and how many are safe.
struct Demand {
    CellSet cells;
    int mines;

    [[nodiscard]] int count(bool of_mines) const {
        return of_mines ? mines : static_cast<int>(cells.count()) - mines;
    }
};

/// At least so many cells of a set are of one kind. It is a list of parts that do not overlap, each
/// vouched for by one number, and it ends with an empty one.
struct Minimum {
    int least = 0; ///< In this part and those that follow.
    int steps = 0;
    std::size_t demand = 0;
    CellSet part;
    const Minimum* elsewhere = nullptr; ///< Of the other kind, in the rest of that number's cells.
    const Minimum* next = nullptr;
};

/// Passes counts from number to number, as a person does.
class Minima {
public:
    Minima(std::span<const Demand> demands, Budget& budget);

    /// The highest, and of those the shortest, that goes through at most `depth` numbers in a row.
    /// It lasts as long as this object.
    const Minimum& of(const CellSet& cells, bool of_mines, int depth, std::size_t first_demand = 0);

private:
    std::span<const Demand> demands_;
    Budget& budget_;
    std::vector<CellSet> reach_; // The cells of each demand and of all after it.
    std::unordered_map<std::size_t, std::unordered_map<CellSet, Minimum>> known_;
    Minimum empty_;
};

} // namespace mines::solver
