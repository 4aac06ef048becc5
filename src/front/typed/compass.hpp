#pragma once

#include "mines/core/grid.hpp"

#include <optional>
#include <string_view>

namespace mines::typed {

struct Direction {
    std::string_view short_name;
    std::string_view name; ///< The player reads the sentence with the key "compass.NAME".
    Position step;

    /// The neighbour in this direction, if there is one. Hexagons have none due north or south.
    [[nodiscard]] std::optional<Position> from(Position at, Size board) const {
        const Position to = board.beside(at, step);
        return board.contains(to) && (board.shape != Shape::hex || step.column != 0)
                   ? std::optional(to)
                   : std::nullopt;
    }
};

inline constexpr std::array<Direction, 8> compass{{{"n", "north", {-1, 0}},
                                                   {"ne", "northeast", {-1, 1}},
                                                   {"e", "east", {0, 1}},
                                                   {"se", "southeast", {1, 1}},
                                                   {"s", "south", {1, 0}},
                                                   {"sw", "southwest", {1, -1}},
                                                   {"w", "west", {0, -1}},
                                                   {"nw", "northwest", {-1, -1}}}};

} // namespace mines::typed
