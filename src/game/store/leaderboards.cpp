// The ranked wins of each contest. Each query has an index of its own in schema.cpp.

#include "summary_rows.hpp"

#include <set>

namespace mines::store {
namespace {

constexpr int latest_dailies = 7;

constexpr std::string_view ranked_wins_in_contest =
    "outcome = 1 AND ranked AND day = ?1 AND width = ?2 AND height = ?3 AND mines = ?4 AND "
    "first_click = ?5 AND no_guess = ?6 AND shape = ?7";

std::string leaders_where(std::string_view condition) {
    return std::string(all_summaries)
        .append("INDEXED BY leaders WHERE ")
        .append(ranked_wins_in_contest)
        .append(" AND ")
        .append(condition);
}

Query query_contest(Database& database, const std::string& sql, const Contest& contest) {
    const Level level = contest.level;
    return database.query(sql, contest.day, level.size.width, level.size.height, level.mines,
                          contest.first_click, contest.dealing, level.size.shape);
}

} // namespace

std::vector<Contest> Store::contests() {
    std::vector<Contest> contests;
    Database* const database = reader();
    if (database == nullptr) {
        return contests;
    }
    Query row =
        database->query(R"(SELECT DISTINCT width, height, shape, mines, day, first_click, no_guess
                                    FROM games INDEXED BY leaders WHERE outcome = 1 AND ranked)");
    while (row.next()) {
        contests.push_back(contest_in(row));
    }
    std::ranges::sort(contests, {}, [](const Contest& contest) {
        return std::tuple(contest.day > 0, -contest.day, listing_order(contest.level),
                          contest.first_click, contest.dealing);
    });
    const auto dailies =
        std::ranges::count_if(contests, [](const Contest& one) { return one.day > 0; });
    contests.resize(contests.size() - std::max<std::ptrdiff_t>(0, dailies - latest_dailies));
    return contests;
}

std::vector<Summary> Store::leaderboard(const Contest& contest, int most) {
    std::vector<Summary> leaders;
    if (Database* const database = reader()) {
        Query row = query_contest(
            *database, summaries_where(ranked_wins_in_contest) + " ORDER BY time, id", contest);
        while (std::ssize(leaders) < most && row.next()) {
            leaders.push_back(summary_in(row));
        }
    }
    return leaders;
}

std::vector<Summary> Store::best_of_each(const Contest& contest, int most) {
    std::vector<Summary> leaders;
    Database* const database = reader();
    if (database == nullptr) {
        return leaders;
    }
    std::set<std::string> listed;
    Query row = query_contest(*database,
                              "SELECT player, id FROM games INDEXED BY leaders WHERE " +
                                  std::string(ranked_wins_in_contest) + " ORDER BY time, id",
                              contest);
    while (std::ssize(leaders) < most && row.next()) {
        if (listed.insert(row.bytes(0)).second) {
            leaders.push_back(
                *first_summary(database->query(summaries_where("id = ?"), row.get<GameId>(1))));
        }
    }
    return leaders;
}

std::optional<Millis> Store::best_time(const Contest& contest, const std::string& player) {
    const std::optional<Summary> best = best_win(contest, player);
    return best ? std::optional(best->time) : std::nullopt;
}

std::optional<Summary> Store::best_win(const Contest& contest, const std::string& player) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    Query row = query_contest(*database, leaders_where("player = ? ORDER BY time, id"), contest);
    row.bind(player);
    return first_summary(std::move(row));
}

std::optional<Standing> Store::standing(GameId id) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    const Transaction snapshot(*database, Transaction::Kind::read);
    const std::optional<Summary> win =
        first_summary(database->query(summaries_where("id = ? AND outcome = 1 AND ranked"), id));
    if (!win) {
        return std::nullopt;
    }
    const auto about_win = [&](const std::string& sql) {
        Query row = query_contest(*database, sql, win->contest);
        row.bind(win->time.count());
        row.bind(id);
        return row;
    };
    Query counts = about_win("SELECT sum((time, id) <= (?8, ?9)), count(*) FROM games INDEXED BY "
                             "leaders WHERE " +
                             std::string(ranked_wins_in_contest));
    counts.next();
    return Standing{
        counts.get(0), counts.get(1),
        first_summary(about_win(leaders_where("(time, id) < (?, ?) ORDER BY time DESC, id DESC")))};
}

} // namespace mines::store
