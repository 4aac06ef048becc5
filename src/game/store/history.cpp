// One player's games, and the dailies. Each query has an index of its own in schema.cpp.

#include "summary_rows.hpp"

#include <limits>

namespace mines::store {

std::optional<Summary> Store::summary(GameId id) {
    Database* const database = reader();
    return database == nullptr ? std::nullopt
                               : first_summary(database->query(summaries_where("id = ?"), id));
}

std::optional<Summary> Store::newest_playable(const std::string& player, GameId before) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    return first_summary(
        database->query(summaries_where("id = (SELECT max(id) FROM games INDEXED BY to_continue "
                                        "WHERE player = ? AND playable AND id < ?)"),
                        player, before));
}

std::optional<Summary> Store::daily_try(const std::string& player, int day) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    return first_summary(database->query(
        summaries_where("player = ? AND day = ? AND day > 0 ORDER BY id"), player, day));
}

std::vector<Summary> Store::daily_games(int day) {
    return rows_of(reader(), summary_in, summaries_where(R"(outcome > 0 AND id IN
        (SELECT min(id) FROM games INDEXED BY by_day WHERE day = ? AND day > 0 GROUP BY player)
        ORDER BY outcome <> 1, CASE outcome WHEN 1 THEN time ELSE -coalesce(opened, 0) END, id)"),
                   day);
}

std::vector<int> Store::days_won(const std::string& player, int latest) {
    return rows_of(
        reader(), [](const Query& row) { return row.get(0); },
        R"(SELECT DISTINCT day FROM games INDEXED BY dailies
        WHERE player = ? AND day > 0 AND day <= ? AND unranked < ? AND outcome = 1 ORDER BY day DESC)",
        player, latest, Unranked::practice);
}

std::vector<int> Store::dailies_under_way(const std::string& player) {
    return rows_of(
        reader(), [](const Query& row) { return row.get(0); },
        "SELECT day FROM games INDEXED BY dailies WHERE player = ? AND day > 0 AND playable AND "
        "unranked < ?",
        player, Unranked::practice);
}

void Store::history(const std::optional<std::string>& player,
                    const std::function<bool(const Summary&)>& visit) {
    constexpr int page = 64;
    for (auto games = history_page(player, {}, page);
         !games.empty() && std::ranges::all_of(games, std::cref(visit));) {
        games = history_page(player, games.back().id, page);
    }
}

std::vector<Summary> Store::history_page(const std::optional<std::string>& player,
                                         std::optional<GameId> before, int most) {
    std::vector<Summary> games;
    Database* const database = reader();
    if (database == nullptr) {
        return games;
    }
    constexpr auto last = std::numeric_limits<std::int64_t>::max();
    const std::int64_t listed =
        before
            ? database->number("SELECT listed FROM games WHERE id <= ? ORDER BY id DESC", *before)
                  .value_or(-last)
            : last;
    // Asked as one comparison of pairs, it would scan all the games that share a time.
    for (const std::string older : {"listed = ?1 AND id < ?2", "listed < ?1 AND ?2 > 0"}) {
        Query row = database->query(summaries_where(older + (player ? " AND player = ?" : "")) +
                                        " ORDER BY listed DESC, id DESC",
                                    listed, before.value_or(last));
        if (player) {
            row.bind(*player);
        }
        while (std::ssize(games) < most && row.next()) {
            games.push_back(summary_in(row));
        }
    }
    return games;
}

} // namespace mines::store
