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
inline constexpr Level world_beginner{{8, 8}, 10}; ///< The Beginner of the world ranking.

/// Returns Beginner, Intermediate and Expert. Hexagons get more mines, to be equally hard.
[[nodiscard]] std::array<Level, 3> standard_levels_in(Shape shape);
/// Returns 0 for Beginner, 1 for Intermediate, 2 for Expert, and nothing for a custom level.
[[nodiscard]] std::optional<int> difficulty_of(Level level);
[[nodiscard]] bool is_standard(Level level);
[[nodiscard]] bool can_deal(Level level);

/// Returns text such as "30x16/99" or "hex-30x16/99".
[[nodiscard]] std::string dimensions_of(Level level);

/// Returns "expert", "hex-expert", or a custom level's dimensions. `parse_level` reads them all.
[[nodiscard]] std::string name_of(Level level);

/// The parsers throw a Fault for bad text. For a bad number, it gives the allowed range.
[[nodiscard]] Level parse_level(std::string_view text);
[[nodiscard]] int parse_width(std::string_view text, Shape shape);
[[nodiscard]] int parse_height(std::string_view text, Shape shape);
[[nodiscard]] int parse_mines(std::string_view text, Size size);

/// Reads a row and a column that count from 1.
[[nodiscard]] Position parse_cell(std::string_view row, std::string_view column, Size size);

} // namespace mines
