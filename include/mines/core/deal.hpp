#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/random.hpp"

#include <optional>
#include <string_view>

namespace mines {

/// How a board is dealt. Each way has leaderboards and statistics of its own. A new one takes a
/// value here, a row in the table, and its title in assets/languages.
enum class Dealing : std::uint8_t { plain, no_guess };

struct DealingRules {
    std::string_view name;
    bool is_no_guess = false; ///< Logic alone clears the board from its first reveal.
};

/// The rows are in the order of Dealing.
inline constexpr auto all_dealings = std::to_array<DealingRules>({
    {.name = "plain"},
    {.name = "no_guess", .is_no_guess = true},
});

[[nodiscard]] constexpr const DealingRules& rules_of(Dealing dealing) {
    return all_dealings.at(static_cast<std::size_t>(dealing));
}

enum class FirstClick : std::uint8_t { opening, safe };

[[nodiscard]] std::string_view name_of(FirstClick rule);
[[nodiscard]] std::optional<FirstClick> first_click_named(std::string_view name);

/// The cells that get no mine, in reading order. A board too dense for an opening spares one.
[[nodiscard]] std::vector<Position> spared_cells(Level level, FirstClick rule, Position first);

/// Uniform among the layouts that leave the spared cells clear, with one draw for each mine.
[[nodiscard]] MineMap lay_mines(Level level, FirstClick rule, Position first, Random& random);

} // namespace mines
