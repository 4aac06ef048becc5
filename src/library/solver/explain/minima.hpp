#pragma once

#include "mines/solver/budget.hpp"

#include <array>
#include <bitset>
#include <span>
#include <unordered_map>
#include <vector>

namespace mines::solver {

/// A set of the covered cells in one proof. It has room for all 480 cells of Expert.
using CellSet = std::bitset<512>;

/// What one number demands of its cells: so many are mines, and so the others are safe.
struct Demand {
    CellSet cells;
    int mines;

    [[nodiscard]] int count(bool of_mines) const {
        return of_mines ? mines : static_cast<int>(cells.count()) - mines;
    }
};

/// A proof that a set holds at least so many mines (or safe cells). It is a linked list of parts
/// that do not overlap, each proved by one number. An empty part ends the list.
struct Minimum {
    int least = 0; ///< The total for this part and those after it.
    int steps = 0;
    std::size_t demand = 0;
    CellSet part;
    /// The opposite kind's minimum in the number's other cells.
    const Minimum* elsewhere = nullptr;
    const Minimum* next = nullptr;
};

/// Finds minima as a person does, by carrying "at least" and "at most" from number to number.
class Minima {
public:
    Minima(std::span<const Demand> demands, Budget& budget);

    /// Returns the highest minimum that chains at most `depth` numbers, preferring the shortest
    /// proof. The reference is valid for as long as this object lives.
    const Minimum& of(const CellSet& cells, bool of_mines, int depth, std::size_t first_demand = 0);

private:
    std::span<const Demand> demands_;
    Budget& budget_;
    std::vector<CellSet> reach_; // The cells of each demand and of all after it.
    std::unordered_map<std::size_t, std::unordered_map<CellSet, Minimum>> known_;
    Minimum empty_;
};

} // namespace mines::solver
