// The ranked wins of each contest.

#include "summary_rows.hpp"

#include <set>

namespace mines::store {

std::vector<Contest> Store::contests() {
    constexpr int latest_dailies = 7;
    std::vector<Contest> contests =
        rows_for(reader(), contest_in, {.games = GameQuery::Games::ranked_wins},
                 "DISTINCT width, height, shape, mines, day, first_click, no_guess", "");
    std::ranges::sort(contests, {}, [](const Contest& contest) {
        return std::tuple(contest.day > 0, -contest.day, listing_order(contest.level),
                          contest.first_click, contest.dealing);
    });
    const auto dailies =
        std::ranges::count_if(contests, [](const Contest& one) { return one.day > 0; });
    contests.resize(contests.size() - std::max<std::ptrdiff_t>(0, dailies - latest_dailies));
    return contests;
}

std::vector<Summary> Store::games(const GameQuery& query, int most, bool one_each) {
    std::vector<Summary> found;
    Database* const database = reader();
    if (database == nullptr) {
        return found;
    }
    // Only the columns of the index are read of the games that are passed over.
    std::set<std::string> listed;
    for (Query row = query.select(*database, "id, player", query.order_by());
         std::ssize(found) < most && row.next();) {
        if (!one_each || listed.insert(row.bytes(1)).second) {
            found.push_back(
                *first_summary(database->query(summaries_where("id = ?"), row.get<GameId>(0))));
        }
    }
    return found;
}

std::optional<Summary> Store::best_win(const Contest& contest, const std::string& player) {
    GameQuery own = GameQuery::leaders(contest);
    own.player = player;
    const std::vector<Summary> best = games(own, 1);
    return best.empty() ? std::nullopt : std::optional(best.front());
}

std::vector<Summary> Store::bests_of_week() {
    using namespace std::chrono;
    const sys_days today = floor<days>(system_clock::now());
    const GameQuery recent{.games = GameQuery::Games::ranked_wins,
                           .since = today - (weekday(today) - Monday)};
    std::vector<Summary> bests;
    // Beside min(), SQLite gives the other columns of the row that has the least.
    for (const GameId id : rows_for(
             reader(), [](const Query& row) { return row.get<GameId>(0); }, recent, "id, min(time)",
             "AND day = 0 GROUP BY shape, width, height, mines, first_click, no_guess")) {
        bests.push_back(summary(id).value_or(Summary()));
    }
    return bests;
}

std::optional<Standing> Store::standing(GameId id, GameOrder order) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    const Transaction snapshot(*database, Transaction::Kind::read);
    const std::optional<Summary> win =
        first_summary(database->query(summaries_where("id = ?"), id));
    if (!win || win->outcome != Outcome::won || !win->ranked) {
        return std::nullopt;
    }
    const GameQuery leaders = GameQuery::leaders(win->contest);
    const std::string key(order.key);
    const std::string is_ahead =
        "AND (" + key + ", id) < (SELECT " + key + ", id FROM games WHERE id = ?)";
    Query all = leaders.select(*database, "count(*)");
    Query better = leaders.select(*database, "count(*)", is_ahead);
    Query next = leaders.select(*database, summary_columns,
                                is_ahead + " ORDER BY " + key + " DESC, id DESC");
    better.bind(id);
    next.bind(id);
    all.next();
    better.next();
    return Standing{better.get(0) + 1, all.get(0), first_summary(std::move(next))};
}

} // namespace mines::store
