#pragma once

#include "summary.hpp"

#include <map>

namespace mines {

/// What statistics and charts need of a solo game that has ended.
struct GameFigures {
    GameId id = 0;
    Date date;
    Millis time{};
    Outcome outcome = Outcome::lost;
    Unranked unranked = Unranked::no;
    Origin origin = Origin::random;
    int bbbv = 0;
    int clicks = 0;
    bool has_flags = false;
    std::optional<Loss> loss;    ///< Present once the game has been judged.
    std::optional<int> blunders; ///< Absent until judged, or if the count is not exact.

    [[nodiscard]] bool is_imported() const { return unranked == Unranked::imported; }
    /// True for a win that can be a player's best. `store::is_fair_game` is the same rule in SQL.
    [[nodiscard]] bool is_fair_win() const {
        return outcome == Outcome::won && (unranked == Unranked::no ||
                                           (is_imported() && origin == Origin::loaded && bbbv > 1));
    }
    /// These two hold only for a win. A win that took no time has a speed of 0.
    [[nodiscard]] double speed() const {
        return time > Millis{} ? bbbv / std::chrono::duration<double>(time).count() : 0;
    }
    [[nodiscard]] double efficiency() const { return 1.0 * bbbv / std::max(1, clicks); }
};

/// One player's games in a contest, or at a level. Every game that was played here counts, so that
/// help cannot erase a loss. People import mostly their wins, so imported games give only bests.
struct Statistics {
    Contest contest;
    int games = 0;
    int wins = 0;
    std::vector<Millis> times; ///< Of the ranked wins, oldest first.
    int streak = 0;
    int longest_streak = 0;
    std::optional<int> mastery; ///< The most wins in 100 games running, once there are 100.

    /// The best of the fair wins, by each measure.
    std::optional<GameFigures> by_time;
    std::optional<GameFigures> by_time_without_flags;
    std::optional<GameFigures> by_speed;
    std::optional<GameFigures> by_efficiency;
    std::optional<Millis> best_imported;

    /// For a level, the same games split by contest.
    std::vector<Statistics> parts;

    [[nodiscard]] std::optional<double> win_rate() const;
    /// These three are of ranked wins.
    [[nodiscard]] std::optional<Millis> best() const;
    [[nodiscard]] std::optional<Millis> median() const;
    [[nodiscard]] std::span<const Millis> recent() const;
};

/// The games must be in the order that they ended.
[[nodiscard]] Statistics statistics_of(const Contest& contest, std::span<const GameFigures> games);

/// The fastest fair win for each 3BV.
[[nodiscard]] std::map<int, GameFigures> best_of_each_bbbv(std::span<const GameFigures> games);

[[nodiscard]] std::optional<Millis> median_of(std::vector<Millis> times);

/// A player's best times on the three levels, added up. A sum is absent until all three are won.
struct Sums {
    std::optional<Millis> standard;
    std::optional<Millis> world; ///< With the world ranking's Beginner in place of ours.
};

} // namespace mines
