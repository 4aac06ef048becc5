// A player's figures in each contest.

#include "summary_rows.hpp"

#include <map>

namespace mines::store {
namespace {

/// Every column here is in the index `ended`.
constexpr std::string_view figure_columns =
    "id, date, time, outcome, unranked, origin, bbbv, clicks, flags, loss, blunders";

GameFigures figures_in(const Query& row) {
    const std::optional<Loss> loss = loss_in(row, 9);
    return {row.get<GameId>(0),
            Date(row.get<Millis>(1)),
            row.get<Millis>(2),
            listed_enum_in<Outcome>(row, 3),
            stored_as<Unranked>(row.get(4)).value_or(Unranked::practice),
            listed_enum_in<Origin>(row, 5),
            row.get(6),
            row.get(7),
            row.get<bool>(8),
            loss,
            loss ? row.optional(10) : std::nullopt};
}

GameQuery finished_by(const std::string& player, const Contest& contest) {
    return {.games = GameQuery::Games::finished, .player = player, .contest = contest};
}

} // namespace

std::vector<GameFigures> Store::figures(const Contest& contest, const std::string& player) {
    return rows_for(reader(), figures_in, finished_by(player, contest), figure_columns,
                    "ORDER BY date, id");
}

/// It reads back only as far as the streak and the latest times reach.
Form Store::form(const Contest& contest, const std::string& player) {
    constexpr std::size_t most_times = 20;
    Database* const database = reader();
    if (database == nullptr) {
        return {};
    }
    const GameQuery own = finished_by(player, contest);
    Query counts = own.select(*database, "count(*), sum(outcome = 1)", "AND unranked <> ?");
    counts.bind(Unranked::imported);
    counts.next();
    std::vector<GameFigures> games;
    std::size_t times = 0;
    bool is_unbroken = true;
    for (Query row = own.select(*database, figure_columns, "ORDER BY date DESC, id DESC");
         (is_unbroken || times < most_times) && row.next();) {
        const GameFigures& game = games.emplace_back(figures_in(row));
        is_unbroken = is_unbroken && (game.outcome == Outcome::won || could_be_known(game.origin));
        times += game.is_fair_win() && !game.is_imported() ? 1 : 0;
    }
    std::ranges::reverse(games);
    const Statistics lately = statistics_of(contest, games);
    const auto last = std::span(lately.times).last(std::min(times, most_times));
    return {counts.get(0), counts.get(1), lately.streak, {last.begin(), last.end()}};
}

std::vector<Statistics> Store::statistics(const std::string& player) {
    struct Played {
        std::vector<GameFigures> games;
        std::vector<Statistics> parts;
    };
    std::map<Level, Played> played{{beginner, {}}, {intermediate, {}}, {expert, {}}};
    for (const Contest& contest : contests_of(player)) {
        if (const std::vector<GameFigures> games = figures(contest, player); !games.empty()) {
            Played& level = played[contest.level];
            level.parts.push_back(statistics_of(contest, games));
            const auto added = level.games.insert(level.games.end(), games.begin(), games.end());
            std::ranges::inplace_merge(level.games, added, {}, [](const GameFigures& game) {
                return std::pair(game.date, game.id);
            });
        }
    }
    std::vector<Statistics> levels;
    for (auto& [level, own] : played) {
        levels.emplace_back(statistics_of({.level = level}, own.games)).parts =
            std::move(own.parts);
    }
    std::ranges::sort(levels, {}, [](const Statistics& one) { return listing_order(one.contest); });
    return levels;
}

} // namespace mines::store
