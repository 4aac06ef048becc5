#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/random.hpp"

#include <limits>
#include <optional>
#include <string_view>

namespace mines {

/// How a board is dealt. Each way has its own leaderboards and statistics. To add one, give it a
/// value here, a row in `all_dealings`, and its sentences in assets/languages.
enum class Dealing : std::uint8_t { plain, no_guess, easy, medium, hard, evil, fair, strict };

/// A board's depth measures its logic: 0 if single clues clear it, 1 if pairs of clues do, and one
/// more for each time that pairs are not enough. The total of mines counts as a clue.
struct Depths {
    int least = 0;
    int most = std::numeric_limits<int>::max();
};

struct DealingRules {
    std::string_view name;
    bool is_no_guess = false; ///< Logic alone clears the board from its first reveal.
    Depths depths;
    /// In these two the board is an ordinary one, whose hidden mines move during play.
    bool spares_needed_guesses = false;
    bool punishes_needless_guesses = false;
};

/// The rows are in the order of Dealing.
inline constexpr auto all_dealings = std::to_array<DealingRules>({
    {.name = "random"},
    {.name = "no_guess", .is_no_guess = true},
    {.name = "easy", .is_no_guess = true, .depths = {0, 0}},
    {.name = "medium", .is_no_guess = true, .depths = {1, 1}},
    {.name = "hard", .is_no_guess = true, .depths = {2, 3}},
    {.name = "evil", .is_no_guess = true, .depths = {4}},
    {.name = "fair", .spares_needed_guesses = true},
    {.name = "strict", .spares_needed_guesses = true, .punishes_needless_guesses = true},
});

/// The grades of difficulty, easiest first. Every no-guess board has exactly one.
inline constexpr std::array all_grades{Dealing::easy, Dealing::medium, Dealing::hard,
                                       Dealing::evil};

[[nodiscard]] constexpr const DealingRules& rules_of(Dealing dealing) {
    return all_dealings.at(static_cast<std::size_t>(dealing));
}

[[nodiscard]] constexpr bool is_grade(Dealing dealing) {
    return std::ranges::count(all_grades, dealing) > 0;
}
[[nodiscard]] std::optional<Dealing> dealing_named(std::string_view name);
[[nodiscard]] std::optional<Dealing> grade_named(std::string_view name);

enum class FirstClick : std::uint8_t { opening, safe };

[[nodiscard]] std::string_view name_of(FirstClick rule);
[[nodiscard]] std::optional<FirstClick> first_click_named(std::string_view name);

/// Lists the cells kept free of mines, in reading order: only `first` if an opening cannot fit.
[[nodiscard]] std::vector<Position> spared_cells(Level level, FirstClick rule, Position first);

/// Lays mines so that every layout which leaves the spared cells clear is equally likely.
[[nodiscard]] MineMap lay_mines(Level level, FirstClick rule, Position first, Random& random);

} // namespace mines
