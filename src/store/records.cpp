// What is asked of many games at once. Each query has an index of its own in schema.cpp.

#include "database.hpp"
#include "store.hpp"
#include "stored_enums.hpp"

#include <limits>
#include <set>
#include <tuple>

namespace mines::store {
namespace {

constexpr int latest_dailies = 7;

constexpr std::string_view all_summaries =
    "SELECT width, height, shape, mines, day, first_click, no_guess, id, player, outcome, ranked, "
    "moves, time, bbbv, date, imported, opened, solved_bbbv, origin FROM games ";

constexpr std::string_view ranked_wins_in_contest =
    "outcome = 1 AND ranked AND day = ?1 AND width = ?2 AND height = ?3 AND mines = ?4 AND "
    "first_click = ?5 AND no_guess = ?6 AND shape = ?7";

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
                          contest.first_click, contest.dealing, level.size.shape);
}

/// One damaged row must not hide a whole list. Opening that game reports it.
template <class Enum>
Enum listed_enum_in(const Query& row, int column) {
    return stored_as<Enum>(row.get<std::int64_t>(column)).value_or(Enum{});
}

/// Each of these three reads the columns of the one before, and more.
Level level_in(const Query& row) {
    return {{row.get(0), row.get(1), listed_enum_in<Shape>(row, 2)}, row.get(3)};
}

Contest contest_in(const Query& row) {
    return {row.get(4), level_in(row), listed_enum_in<FirstClick>(row, 5),
            listed_enum_in<Dealing>(row, 6)};
}

Summary summary_in(const Query& row) {
    return {row.get<GameId>(7),
            row.bytes(8),
            contest_in(row),
            listed_enum_in<Outcome>(row, 9),
            row.get<bool>(10),
            row.get(11),
            row.get<Millis>(12),
            row.get(13),
            Date(row.get<Millis>(14)),
            row.get<bool>(15),
            row.optional(16),
            row.optional(17),
            mode_of(listed_enum_in<Origin>(row, 18))};
}

/// Shape by shape: its three levels, then its custom boards.
auto listing_order(Level level) {
    return std::tuple(level.size.shape, !is_standard(level), level);
}

/// The parts stay in the order of the leaderboards.
Statistics& part_for(Statistics& level, const Contest& contest) {
    const auto order = [](const Contest& one) {
        return std::tuple(one.day, one.first_click, one.dealing);
    };
    const auto part = std::ranges::find_if(
        level.parts, [&](const Statistics& one) { return order(one.contest) >= order(contest); });
    return part != level.parts.end() && part->contest == contest
               ? *part
               : *level.parts.insert(part, {.level = level.level, .contest = contest});
}

std::optional<Summary> first_summary(Query row) {
    return row.next() ? std::optional(summary_in(row)) : std::nullopt;
}

} // namespace

std::optional<Summary> Store::summary(GameId id) {
    Database* const database = reader();
    return database == nullptr ? std::nullopt
                               : first_summary(database->query(summaries_where("id = ?"), id));
}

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
        WHERE player = ? AND day > 0 AND day <= ? AND origin = ? AND outcome = 1 ORDER BY day DESC)",
        player, latest, Origin::daily);
}

std::vector<int> Store::dailies_under_way(const std::string& player) {
    return rows_of(
        reader(), [](const Query& row) { return row.get(0); },
        "SELECT day FROM games INDEXED BY dailies WHERE player = ? AND day > 0 AND playable AND "
        "ranked",
        player);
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

std::vector<Statistics> Store::statistics(const std::string& player) {
    std::vector<Statistics> levels{{beginner}, {intermediate}, {expert}};
    Database* const database = reader();
    if (database == nullptr) {
        return levels;
    }
    Query row = database->query(
        "SELECT width, height, shape, mines, day > 0, first_click, no_guess, outcome, ranked, "
        "time, imported, " +
            std::string(is_fair_game) + R"( * bbbv FROM games INDEXED BY ended
                                    WHERE player = ? AND outcome > 0 AND started
                                    ORDER BY shape, width, height, mines, date, id)",
        player);
    auto current = levels.begin();
    while (row.next()) {
        const Contest contest = contest_in(row);
        if (const Level level = contest.level; current->level != level) {
            current = std::ranges::count(standard_levels, level) > 0
                          ? std::ranges::find(levels, level, &Statistics::level)
                          : levels.insert(levels.end(), {level});
        }
        const auto outcome = listed_enum_in<Outcome>(row, 7);
        const bool ranked = row.get<bool>(8);
        const auto time = row.get<Millis>(9);
        const bool imported = row.get<bool>(10);
        const int fair_bbbv = outcome == Outcome::won ? row.get(11) : 0;
        for (Statistics* const tally : {&*current, &part_for(*current, contest)}) {
            if (!imported) {
                tally->add(outcome, ranked, time);
            }
            if (fair_bbbv > 0) {
                tally->add_speed(fair_bbbv, time);
            }
        }
    }
    std::ranges::sort(levels, {}, [](const Statistics& one) { return listing_order(one.level); });
    return levels;
}

} // namespace mines::store
