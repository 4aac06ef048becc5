#include "game_query.hpp"

#include "database.hpp"

namespace mines::store {
namespace {

/// Each condition must repeat that of its partial index in schema.cpp, or SQLite cannot use it.
std::string_view source_of(const GameQuery& query) {
    switch (query.games) {
    case GameQuery::Games::all: return "NOT INDEXED WHERE 1";
    case GameQuery::Games::wins: return "NOT INDEXED WHERE outcome = 1";
    case GameQuery::Games::finished: return "INDEXED BY ended WHERE outcome > 0 AND started";
    case GameQuery::Games::solo_wins:
        return "INDEXED BY ended WHERE outcome > 0 AND outcome = 1 AND started";
    case GameQuery::Games::ranked_wins: break;
    }
    // The leaders' own index has no dates.
    return query.since ? "INDEXED BY ended WHERE outcome > 0 AND outcome = 1 AND ranked"
                       : "INDEXED BY leaders WHERE outcome = 1 AND ranked";
}

} // namespace

Query GameQuery::select(Database& database, std::string_view columns, std::string_view rest) const {
    std::string sql =
        "SELECT " + std::string(columns) + " FROM games " + std::string(source_of(*this));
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
        joins_dailies ? require("(day > 0) = ?", contest->day > 0)
                      : require("day = ?", contest->day);
    }
    if (only_without_flags) { // A game from an early version has no count until it is judged.
        require("0 = coalesce(flags, (SELECT count(*) FROM entries WHERE game = id AND kind < ? "
                "AND verb = ?))",
                Entry::Kind::undo, Verb::flag);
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
    if (games == Games::ranked_wins) { // Of two equal wins, the earlier keeps its place.
        return "ORDER BY " + std::string(order.key) + ", id";
    }
    // A time or a speed means little unless it is that of a solo win, so those come first.
    return std::string(order == by_date ? "ORDER BY " : "ORDER BY NOT (outcome = 1 AND started), ")
        .append(order.key)
        .append(", listed DESC, id DESC");
}

} // namespace mines::store
