#pragma once

#include "mines/solver/hint.hpp"
#include "minima.hpp"

#include <map>

namespace mines::solver {

/// The numbers that one proof may use, and their covered cells.
struct Evidence {
    struct Number {
        std::optional<Position> at; ///< Absent for the board's total of mines, which comes last.
        int number;
        std::vector<Position> known_mines;
        CellSet cells;
        std::vector<std::size_t> members; ///< The same cells, as a list.
    };

    Evidence(const Hint& hint, const PlayerView& view);

    /// False if the proof has too many cells for a CellSet, so that some were left out.
    [[nodiscard]] bool fits() const { return places.size() < CellSet().size(); }
    [[nodiscard]] CellSet set_of(std::span<const Position> cells) const;
    /// Lists the set's cells in reading order.
    [[nodiscard]] std::vector<Position> positions_of(const CellSet& set) const;

    std::vector<Number> numbers;
    std::map<Position, std::size_t> places; ///< Each cell's bit in a CellSet.
};

} // namespace mines::solver
