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
    int mastery = 0;                     ///< The most wins in 100 games running.
    std::optional<double> best_speed;    ///< In 3BV/s, of a ranked win or an imported one.
    std::optional<Millis> best_imported; ///< Of a win that its file does not mark as practice.
    std::bitset<100> latest_wins;
    /// The same games, split as the leaderboards are. All the dailies are one part, with day 1.
    std::vector<Statistics> parts;
    Contest contest; ///< Only a part has one.

    /// Games must be added in the order that they ended.
    void add(Outcome outcome, bool ranked, Millis time);
    void add_speed(int bbbv, Millis time);
    [[nodiscard]] std::optional<double> win_rate() const;
    [[nodiscard]] std::optional<Millis> best() const;
    [[nodiscard]] std::optional<Millis> median() const;
    [[nodiscard]] std::span<const Millis> recent() const;
};

} // namespace mines
