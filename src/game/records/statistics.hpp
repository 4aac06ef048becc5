#pragma once

#include "summary.hpp"

#include <bitset>

namespace mines {

/// One player's games at one level. Every game that opened a cell and ended counts, so that help
/// cannot erase a loss. Only ranked wins give times.
struct Statistics {
    Level level;
    int games = 0;
    int wins = 0;
    int streak = 0;
    int longest_streak = 0;
    std::vector<Millis> times;           ///< Oldest first.
    int mastery = 0;                     ///< The most wins in any 100 consecutive games.
    std::optional<double> best_speed;    ///< In 3BV/s, over ranked and imported wins.
    std::optional<Millis> best_imported; ///< The fastest imported win that is not practice.
    std::bitset<100> latest_wins;
    /// The same games, split by leaderboard. All daily boards share one part, whose day is 1.
    std::vector<Statistics> parts;
    Contest contest; ///< Set only in the entries of `parts`.

    /// Games must be added in the order that they ended.
    void add(Outcome outcome, bool ranked, Millis time);
    void add_speed(int bbbv, Millis time);
    [[nodiscard]] std::optional<double> win_rate() const;
    [[nodiscard]] std::optional<Millis> best() const;
    [[nodiscard]] std::optional<Millis> median() const;
    [[nodiscard]] std::span<const Millis> recent() const;
};

} // namespace mines
