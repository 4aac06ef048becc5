// What is asked of many games at once. Each query has an index of its own in schema.cpp.

#include "database.hpp"
#include "mines/store/store.hpp"

#include <limits>
#include <tuple>

namespace mines::store {
namespace {

constexpr int latest_dailies = 7;

constexpr std::string_view all_summaries =
    "SELECT day, width, height, mines, first_click, no_guess, id, player, outcome, ranked, moves, "
    "time, bbbv, date FROM games ";

constexpr std::string_view ranked_wins_in_contest =
    "outcome = 1 AND ranked AND day = ?1 AND width = ?2 AND height = ?3 AND mines = ?4 AND "
    "first_click = ?5 AND no_guess = ?6";

std::string summaries_where(std::string_view condition) {
    return std::string(all_summaries).append("WHERE ").append(condition);
}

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
                          contest.first_click, contest.no_guess);
}

Contest contest_in(const Query& row) {
    return {row.get(0),
            {{row.get(1), row.get(2)}, row.get(3)},
            row.get<bool>(4) ? FirstClick::safe : FirstClick::opening,
            row.get<bool>(5)};
}

Summary summary_in(const Query& row) {
    return {row.get<GameId>(6),       row.bytes(7),
            contest_in(row),          static_cast<Outcome>(row.get(8) & 3),
            row.get<bool>(9),         row.get(10),
            row.get<Millis>(11),      row.get(12),
            Date(row.get<Millis>(13))};
}

std::optional<Summary> first_summary(Query row) {
    return row.next() ? std::optional(summary_in(row)) : std::nullopt;
}

} // namespace

std::optional<Summary> Store::newest_playable(const std::string& player) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    return first_summary(
        database->query(summaries_where("id = (SELECT max(id) FROM games INDEXED BY to_continue "
                                        "WHERE player = ? AND playable)"),
                        player));
}

std::optional<Summary> Store::daily_try(const std::string& player, int day) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    return first_summary(database->query(
        summaries_where("player = ? AND day = ? AND day > 0 ORDER BY id"), player, day));
}

void Store::history(const std::optional<std::string>& player,
                    const std::function<bool(const Summary&)>& visit) {
    Database* const database = reader();
    if (database == nullptr) {
        return;
    }
    Query row =
        database->query(summaries_where(player ? "player = ?" : "true") + " ORDER BY id DESC");
    if (player) {
        row.bind(*player);
    }
    while (row.next() && visit(summary_in(row))) {
    }
}

std::vector<Summary> Store::history_page(const std::optional<std::string>& player,
                                         std::optional<GameId> before, int most) {
    std::vector<Summary> games;
    if (Database* const database = reader()) {
        Query row = database->query(summaries_where(player ? "id < ? AND player = ?" : "id < ?") +
                                        " ORDER BY id DESC",
                                    before.value_or(std::numeric_limits<GameId>::max()));
        if (player) {
            row.bind(*player);
        }
        while (std::ssize(games) < most && row.next()) {
            games.push_back(summary_in(row));
        }
    }
    return games;
}

std::vector<Contest> Store::contests() {
    std::vector<Contest> contests;
    Database* const database = reader();
    if (database == nullptr) {
        return contests;
    }
    Query row = database->query(R"(SELECT DISTINCT day, width, height, mines, first_click, no_guess
                                    FROM games INDEXED BY leaders WHERE outcome = 1 AND ranked)");
    while (row.next()) {
        contests.push_back(contest_in(row));
    }
    std::ranges::sort(contests, {}, [](const Contest& contest) {
        return std::tuple(contest.day > 0, -contest.day, !is_standard(contest.level), contest.level,
                          contest.first_click, contest.no_guess);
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
    Query counts = about_win("SELECT sum((time, id) <= (?7, ?8)), count(*) FROM games INDEXED BY "
                             "leaders WHERE " +
                             std::string(ranked_wins_in_contest));
    counts.next();
    return Standing{
        counts.get(0), counts.get(1),
        first_summary(about_win(leaders_where("(time, id) < (?, ?) ORDER BY time DESC, id DESC")))};
}

std::vector<Statistics> Store::statistics(const std::string& player) {
    std::vector<Statistics> levels{{beginner}, {intermediate}, {expert}};
    Database* const database = reader();
    if (database == nullptr) {
        return levels;
    }
    Query row = database->query(R"(SELECT width, height, mines, outcome, ranked, time FROM games
                                    WHERE player = ? AND outcome > 0 AND started
                                    ORDER BY width, height, mines, date, id)",
                                player);
    auto current = levels.begin();
    while (row.next()) {
        const Level level{{row.get(0), row.get(1)}, row.get(2)};
        if (current->level != level) {
            current = is_standard(level) ? std::ranges::find(levels, level, &Statistics::level)
                                         : levels.insert(levels.end(), {level});
        }
        current->add(row.get<Outcome>(3), row.get<bool>(4), row.get<Millis>(5));
    }
    return levels;
}

} // namespace mines::store
