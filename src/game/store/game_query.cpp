#include "game_query.hpp"

#include "database.hpp"
#include "stored_enums.hpp"

namespace mines::store {
namespace {

/// Each condition must repeat that of its partial index in schema.cpp, or SQLite cannot use it.
std::string source_of(const GameQuery& query) {
    const std::string listed = query.player && query.contest && query.order == by_date
                                   ? "INDEXED BY by_contest WHERE "
                                   : "NOT INDEXED WHERE ";
    std::string ended = "INDEXED BY ended WHERE outcome > 0 AND started";
    std::string fair = "INDEXED BY fair_wins WHERE outcome = 1 AND " + std::string(is_fair_game);
    switch (query.games) {
    case GameQuery::Games::all: return listed + '1';
    case GameQuery::Games::wins: return listed + "outcome = 1";
    case GameQuery::Games::finished: return ended;
    case GameQuery::Games::solo_wins: return ended + " AND outcome = 1";
    case GameQuery::Games::fair_wins: return fair;
    case GameQuery::Games::ranked_wins: break;
    }
    return fair + " AND unranked = 0";
}

} // namespace

Query GameQuery::select(Database& database, std::string_view columns, std::string_view rest) const {
    std::string sql = "SELECT " + std::string(columns) + " FROM games " + source_of(*this);
    std::vector<std::int64_t> numbers;
    const auto require = [&](const char* condition, auto... values) {
        sql.append(" AND ").append(condition);
        (numbers.push_back(static_cast<std::int64_t>(values)), ...);
    };
    if (const std::optional<Level> at = contest ? contest->level : level) {
        require("shape = ? AND width = ? AND height = ? AND mines = ?", at->size.shape,
                at->size.width, at->size.height, at->mines);
    }
    if (contest) {
        require("first_click = ? AND no_guess = ?", contest->first_click, contest->dealing);
        games < Games::fair_wins ? require("(day > 0) = ?", contest->day > 0)
                                 : require("day = ?", contest->day);
    }
    if (games == Games::ranked_wins) { // Only a wrong clock can have stored a later day.
        require("day <= ?", today());
    }
    if (only_without_flags) {
        require("flags = 0");
    }
    if (since) {
        require("date >= ?", since->time_since_epoch().count());
    }
    Query rows = database.query(sql + (player ? " AND player = ? " : " ") + std::string(rest));
    for (const std::int64_t number : numbers) {
        rows.bind(number);
    }
    if (player) {
        rows.bind(*player);
    }
    return rows;
}

std::string GameQuery::order_by() const {
    const std::string key(order.key);
    if (games >= Games::fair_wins) { // Of two equal wins, the earlier keeps its place.
        return "ORDER BY " + key + ", id";
    }
    if (order == by_date) {
        return "ORDER BY " + key + ", id DESC";
    }
    // A figure means little unless it is that of a solo win, so those come first. Each way of
    // dealing is sorted by itself, the ordinary boards first, since no-guess ones are easier.
    return "ORDER BY NOT (outcome = 1 AND started), no_guess, " + key + ", listed DESC, id DESC";
}

} // namespace mines::store
