#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mines::solver {

/// The names that players give to deductions, from the easiest up. docs/learning.md has pictures.
enum class Pattern : std::uint8_t {
    all_mines,
    all_safe,
    one_one,
    one_two,
    one_two_one,
    one_two_two_one,
    reduction,
    hole,
    triangle,
    corner,
    chain,
    counting,
};

inline constexpr auto all_patterns = [] {
    std::array<Pattern, static_cast<std::size_t>(Pattern::counting) + 1> patterns{};
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        patterns[i] = static_cast<Pattern>(i);
    }
    return patterns;
}();

/// Returns a pattern's difficulty: 1 if it uses one clue, 2 or 3 if a pair, and 4 if more.
[[nodiscard]] int tier_of(Pattern pattern);
/// Returns a name such as "all-safe" or "1-2-1".
[[nodiscard]] std::string_view name_of(Pattern pattern);
[[nodiscard]] std::optional<Pattern> pattern_named(std::string_view name);

} // namespace mines::solver
