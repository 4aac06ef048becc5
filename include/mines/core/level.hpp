#pragma once

#include "mines/core/grid.hpp"

#include <array>
#include <string>
#include <string_view>

namespace mines {

inline constexpr int shortest_side = 2; ///< For dealing only: a loaded board may be 1x1.
inline constexpr int longest_side = 1000;

struct Level {
    Size size;
    int mines = 0;

    auto operator<=>(const Level&) const = default;
};

inline constexpr Level beginner{{9, 9}, 10};
inline constexpr Level intermediate{{16, 16}, 40};
inline constexpr Level expert{{30, 16}, 99};
inline constexpr std::array standard_levels{beginner, intermediate, expert};

/// The three levels in a shape. Hexagons have their own counts of mines, to be as hard.
[[nodiscard]] std::array<Level, 3> standard_levels_in(Shape shape);
/// Which of its shape's three levels this is, from 0.
[[nodiscard]] std::optional<int> difficulty_of(Level level);
[[nodiscard]] bool is_standard(Level level);
[[nodiscard]] bool can_deal(Level level);

/// "30x16/99" or "hex-30x16/99".
[[nodiscard]] std::string dimensions_of(Level level);

/// "expert", "hex-expert", or the dimensions of a custom level. `parse_level` reads it back.
[[nodiscard]] std::string name_of(Level level);

/// Each of these throws a Fault that gives the allowed range.
[[nodiscard]] Level parse_level(std::string_view text);
[[nodiscard]] int parse_width(std::string_view text, Shape shape);
[[nodiscard]] int parse_height(std::string_view text, Shape shape);
[[nodiscard]] int parse_mines(std::string_view text, Size size);

/// Reads a row and a column that count from 1.
[[nodiscard]] Position parse_cell(std::string_view row, std::string_view column, Size size);

} // namespace mines
