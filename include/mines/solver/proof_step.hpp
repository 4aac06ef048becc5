#pragma once

#include "mines/core/level.hpp"

#include <optional>
#include <vector>

namespace mines::solver {

/// How many mines lie in some covered cells.
struct Share {
    enum class Bound : std::uint8_t {
        exactly,
        at_least,
        at_most,
        room, ///< At most one to a cell, which needs no proof.
    };
    std::vector<Position> cells;
    int mines = 0;
    Bound bound = Bound::exactly;
    /// The label of these cells in the proof, from 0. Cells already proved safe or mines have none.
    std::optional<int> letter;
};

/// What one number says, given what earlier steps found.
struct ProofStep {
    enum class Kind : std::uint8_t {
        shares,    ///< `found` is what is left of the number's mines.
        settles,   ///< `found` is all safe, or all mines.
        supposes,  ///< `found` is one cell, taken to be safe or a mine for the steps that follow.
        too_many,  ///< The supposition gives this number too many mines. `found` is its opposite.
        too_few,   ///< The supposition leaves this number too few mines. `found` is its opposite.
        all_cases, ///< `found` holds in every layout, but there are too many cases to list.
    };
    Kind kind = Kind::shares;
    std::optional<Position> clue; ///< If absent, `number` is the board's total of mines.
    int number = 0;
    std::vector<Share> given;
    Share found;
    bool is_supposed = false; ///< The step holds only under a supposition.

    [[nodiscard]] bool proves_cells() const { return kind != Kind::shares && !is_supposed; }
};

} // namespace mines::solver
