#pragma once

#include "mines/core/recording.hpp"

#include <string>

/// What is known of stored games without replaying them.
namespace mines {

using GameId = std::int64_t;
using Date = std::chrono::sys_time<Millis>;

enum class Outcome : std::uint8_t { unfinished, won, lost, abandoned };

[[nodiscard]] std::string_view name_of(Outcome outcome);

/// Games compete only with games under the same terms. Each contest has its own leaderboard.
struct Contest {
    int day = 0; ///< As in Recording.
    Level level;
    FirstClick first_click = FirstClick::opening;
    bool no_guess = false;

    bool operator==(const Contest&) const = default;
};

[[nodiscard]] Contest contest_of(const Recording& recording);

struct Summary {
    GameId id = 0;
    std::string player;
    Contest contest;
    Outcome outcome = Outcome::unfinished;
    bool ranked = false; ///< Otherwise it is practice.
    int moves = 0;
    Millis time{};
    int bbbv = 0; ///< Known once the game is over.
    Date date;    ///< Of the outcome, or of the first move until there is one.
};

/// One player's games at one level. Every game that opened a cell and ended counts, so that help
/// cannot erase a loss. Only ranked wins give times.
struct Statistics {
    Level level;
    int games = 0;
    int wins = 0;
    int streak = 0;
    int longest_streak = 0;
    std::vector<Millis> times; ///< Oldest first.

    /// Games must be added in the order that they ended.
    void add(Outcome outcome, bool ranked, Millis time);
    [[nodiscard]] std::optional<double> win_rate() const;
    [[nodiscard]] std::optional<Millis> best() const;
    [[nodiscard]] std::optional<Millis> median() const;
    [[nodiscard]] std::span<const Millis> recent() const;
};

} // namespace mines
