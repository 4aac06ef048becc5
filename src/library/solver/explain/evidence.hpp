#pragma once

#include "mines/solver/hint.hpp"
#include "minima.hpp"

#include <map>

namespace mines::solver {

/// The numbers that one proof may use, and their covered cells.
struct Evidence {
    struct Number {
        std::optional<Position> at; ///< The count of mines has no place, and comes last.
        int number;
        std::vector<Position> known_mines;
        CellSet cells;
        std::vector<std::size_t> members; ///< The same cells, as a list.
    };

    Evidence(const Hint& hint, const PlayerView& view);

    /// If not, some cells have been left out.
    [[nodiscard]] bool fits() const { return places.size() < CellSet().size(); }
    [[nodiscard]] CellSet set_of(std::span<const Position> cells) const;
    /// In reading order.
    [[nodiscard]] std::vector<Position> positions_of(const CellSet& set) const;

    std::vector<Number> numbers;
    std::map<Position, std::size_t> places; ///< In a CellSet.
};

} // namespace mines::solver
