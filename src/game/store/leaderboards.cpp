// The ranked wins of each contest, and a player's own bests.

#include "summary_rows.hpp"

namespace mines::store {
namespace {

/// Only the columns of an index are read of the games that the query passes over.
std::vector<Summary> summaries_of(Database* database, const GameQuery& query,
                                  std::string_view columns, const std::string& order, int most) {
    std::vector<Summary> found;
    if (database != nullptr) {
        Query row = query.select(*database, columns, order + " LIMIT ?");
        for (row.bind(most); row.next();) {
            found.push_back(
                *first_summary(database->query(summaries_where("id = ?"), row.get<GameId>(0))));
        }
    }
    return found;
}

std::optional<Summary> first_of(std::span<const Summary> games) {
    return games.empty() ? std::nullopt : std::optional(games.front());
}

std::vector<Contest> in_listing_order(std::vector<Contest> contests) {
    std::ranges::sort(contests, {}, listing_order);
    return contests;
}

} // namespace

std::vector<Contest> Store::contests() {
    return in_listing_order(
        rows_for(reader(), contest_in, {.games = GameQuery::Games::ranked_wins},
                 "DISTINCT width, height, shape, mines, day, first_click, no_guess", ""));
}

std::vector<Contest> Store::contests_of(const std::string& player) {
    return in_listing_order(rows_of(reader(), contest_in, R"(
        SELECT DISTINCT width, height, shape, mines, day > 0, first_click, no_guess
        FROM games INDEXED BY by_contest WHERE player = ?)",
                                    player));
}

std::vector<Contest> Store::contests_shown_beside(std::span<const Contest> played) {
    std::vector<Contest> shown = contests();
    std::erase_if(shown, [&](const Contest& contest) {
        return !is_standard(contest.level) && contest.level != world_beginner &&
               std::ranges::count(played, contest.level, &Contest::level) == 0;
    });
    return shown;
}

std::vector<Summary> Store::games(const GameQuery& query, int most) {
    return summaries_of(reader(), query, "id", query.order_by(), most);
}

/// Beside min(), SQLite gives the other columns of the row that has the least.
std::vector<Summary> Store::best_of_each(const GameQuery& query, int most) {
    return summaries_of(reader(), query, "id, min(" + std::string(query.order.key) + ")",
                        "GROUP BY player ORDER BY 2, id", most);
}

std::optional<Summary> Store::best_win(const Contest& contest, const std::string& player) {
    return first_of(games({.games = GameQuery::Games::fair_wins,
                           .player = player,
                           .contest = contest,
                           .order = by_time},
                          1));
}

Sums Store::sums(const Contest& contest, const std::string& player) {
    const auto sum_over = [&](const std::array<Level, 3>& levels) -> std::optional<Millis> {
        Millis sum{};
        for (const Level level : levels) {
            const auto best = best_win({0, level, contest.first_click, contest.dealing}, player);
            if (!best || contest.day > 0 || std::ranges::count(levels, contest.level) == 0) {
                return std::nullopt;
            }
            sum += best->time;
        }
        return sum;
    };
    return {sum_over(standard_levels_in(contest.level.size.shape)),
            sum_over({world_beginner, intermediate, expert})};
}

std::optional<Summary> Store::best_of_week(const Contest& contest) {
    using namespace std::chrono;
    const sys_days day = floor<days>(system_clock::now());
    GameQuery recent = GameQuery::leaders(contest);
    recent.since = day - (weekday(day) - Monday);
    return contest.day > 0 ? std::nullopt : first_of(games(recent, 1));
}

std::optional<Standing> Store::standing(GameId id, const GameQuery& leaders) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    const Transaction snapshot(*database, Transaction::Kind::read);
    const std::string key(leaders.order.key);
    const std::string is_ahead =
        "AND (" + key + ", id) < (SELECT " + key + ", id FROM games WHERE id = ?)";
    Query all = leaders.select(*database, "count(*)");
    Query own = leaders.select(*database, "1", "AND id = ?");
    Query better = leaders.select(*database, "count(*), id, max(" + key + ")", is_ahead);
    own.bind(id);
    better.bind(id);
    if (!own.next() || !all.next() || !better.next()) {
        return std::nullopt;
    }
    return Standing{
        better.get(0) + 1, all.get(0),
        first_summary(database->query(summaries_where("id = ?"), better.get<GameId>(1)))};
}

} // namespace mines::store
