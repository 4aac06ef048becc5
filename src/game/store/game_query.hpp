#pragma once

#include "game/records/summary.hpp"

#include <array>

namespace mines::store {

class Database;
class Query;

/// One way to sort games, for a player's own list and for the leaderboards alike.
struct GameOrder {
    std::string_view name;
    std::string_view key; ///< An SQL expression. The game with the lowest value comes first.

    bool operator==(const GameOrder&) const = default;
};

inline constexpr GameOrder by_date{"date", "listed DESC"};
inline constexpr GameOrder by_time{"time", "time"};
/// The last two must agree with Summary::bbbv_per_second and Summary::efficiency.
inline constexpr std::array game_orders{
    by_date, by_time, GameOrder{"speed", "coalesce(-1.0 * solved_bbbv / time, 1)"},
    GameOrder{"efficiency", "coalesce(-1.0 * solved_bbbv / clicks, 1)"}};
inline constexpr std::span<const GameOrder> leaderboard_orders = std::span(game_orders).subspan(1);

/// The name must be that of an order.
[[nodiscard]] inline GameOrder order_named(std::string_view name) {
    return *std::ranges::find(game_orders, name, &GameOrder::name);
}

/// Which stored games are wanted, and in what order. Every list of games, every leaderboard and
/// every statistic starts from one of these.
struct GameQuery {
    enum class Games : std::uint8_t {
        all,
        wins,
        finished,    ///< Solo games that were begun and have ended. Statistics count these.
        solo_wins,   ///< The `finished` games that were won.
        fair_wins,   ///< The wins that can be a player's best: ranked, or imported.
        ranked_wins, ///< The wins that compete on the leaderboards.
    };

    Games games = Games::all;
    std::optional<std::string> player;
    std::optional<Level> level;
    std::optional<Contest> contest; ///< Only fair and ranked wins tell the dailies' days apart.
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
