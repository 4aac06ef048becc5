#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mines {

enum class Shape : std::uint8_t {
    square,
    hex,  ///< Every second row sits half a cell to the right, so a cell has six neighbours.
    wrap, ///< Squares, with opposite edges joined.
};

inline constexpr std::array all_shapes{Shape::square, Shape::hex, Shape::wrap};

/// On a shorter wrapped side, a cell would have the same neighbour on its left and its right.
inline constexpr int shortest_wrapped_side = 3;

[[nodiscard]] std::string_view name_of(Shape shape);
[[nodiscard]] std::optional<Shape> shape_named(std::string_view name);

[[nodiscard]] constexpr bool is_indented(Shape shape, int row) {
    return shape == Shape::hex && row % 2 != 0;
}

/// For drawing: a row can be indented by half a cell only if the cell's width is even.
[[nodiscard]] constexpr int staggered_width(Shape shape, int width) {
    return shape == Shape::hex ? width + width % 2 : width;
}

/// The columns that a cell touches in one row, as offsets from its own column.
struct Reach {
    int left;
    int right;
};

/// Defines which cells touch. `down` is -1 for the row above `row`, 0 for itself, 1 for below.
[[nodiscard]] constexpr Reach reach_of(Shape shape, int row, int down) {
    if (shape != Shape::hex || down == 0) {
        return {-1, 1};
    }
    return is_indented(shape, row) ? Reach{0, 1} : Reach{-1, 0};
}

} // namespace mines
