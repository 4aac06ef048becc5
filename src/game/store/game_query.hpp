#pragma once

#include "game/records/summary.hpp"

#include <array>

namespace mines::store {

class Database;
class Query;

/// One way to sort games, for History and for the leaderboards alike.
struct GameOrder {
    std::string_view name;
    std::string_view key; ///< An SQL expression. The game with the lowest value comes first.

    bool operator==(const GameOrder&) const = default;
};

inline constexpr GameOrder by_date{"date", "-listed"};
inline constexpr GameOrder by_time{"time", "time"};
inline constexpr std::array game_orders{
    by_date, by_time,
    // This expression must agree with Summary::bbbv_per_second.
    GameOrder{"speed",
              "coalesce(-1.0 * iif(outcome = 1 AND started, bbbv, solved_bbbv) / time, 1)"}};

/// Which stored games are wanted, and in what order. Every list of games, every leaderboard and
/// every statistic starts from one of these.
struct GameQuery {
    enum class Games : std::uint8_t {
        all,
        wins,
        finished,    ///< Solo games that were begun and have ended. Statistics count these.
        solo_wins,   ///< The `finished` games that were won.
        ranked_wins, ///< The wins that compete on the leaderboards.
    };

    Games games = Games::all;
    std::optional<std::string> player;
    std::optional<Level> level;
    std::optional<Contest> contest;
    bool joins_dailies = false; ///< If `contest` is a daily, match the dailies of every day.
    bool only_without_flags = false;
    std::optional<Date> since;
    GameOrder order = by_date;

    [[nodiscard]] static GameQuery leaders(const Contest& contest) {
        return {.games = Games::ranked_wins, .contest = contest, .order = by_time};
    }

    /// True if the query has no filter other than `player`.
    [[nodiscard]] bool keeps_all() const {
        return *this == GameQuery{.player = player, .order = order};
    }
    /// Runs "SELECT columns FROM (these games) rest". Parameters may stand only in `rest`, and are
    /// left for the caller to bind.
    [[nodiscard]] Query select(Database& database, std::string_view columns,
                               std::string_view rest = "") const;
    /// "ORDER BY ...", with ties broken so that the order never changes.
    [[nodiscard]] std::string order_by() const;

    bool operator==(const GameQuery&) const = default;
};

} // namespace mines::store
