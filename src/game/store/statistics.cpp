// A player's figures at each level. Each query has an index of its own in schema.cpp.

#include "summary_rows.hpp"

namespace mines::store {
namespace {

/// The parts stay in the order of the leaderboards.
Statistics& part_for(Statistics& level, const Contest& contest) {
    for (Statistics& part : level.parts) {
        if (part.contest.dealing == contest.dealing && part.contest.day == contest.day &&
            part.contest.first_click == contest.first_click) {
            return part;
        }
    }
    const auto order = [](const Contest& one) {
        return std::tuple(one.day, one.first_click, one.dealing);
    };
    const auto part = std::ranges::find_if(
        level.parts, [&](const Statistics& one) { return order(one.contest) >= order(contest); });
    return *level.parts.insert(part, {.level = level.level, .contest = contest});
}

/// Each search of the index leaps over all the games of the level before.
std::optional<Level> level_after(Database& database, const std::string& player, Level last) {
    Query row =
        database.query(R"(SELECT width, height, shape, mines FROM games INDEXED BY ended
        WHERE player = ? AND outcome > 0 AND (shape, width, height, mines) >= (?, ?, ?, ?)
        ORDER BY shape, width, height, mines)",
                       player, last.size.shape, last.size.width, last.size.height, last.mines + 1);
    const std::optional<Level> next = row.next() ? std::optional(level_in(row)) : std::nullopt;
    // Unknown shapes come last, and would be read as the first.
    return next && stored_as<Shape>(row.get(2)) ? next : std::nullopt;
}

/// Reading a column costs more than all else here, so a row has only those that differ by game.
Statistics statistics_at(Database& database, const std::string& player, Level level) {
    Statistics all{level};
    Query row =
        GameQuery{.games = GameQuery::Games::finished, .player = player, .level = level}.select(
            database,
            "day > 0, first_click, no_guess, CASE WHEN NOT imported THEN outcome END, ranked, "
            "time, CASE WHEN outcome = 1 AND " +
                std::string(is_fair_game) + " THEN bbbv END",
            "ORDER BY date, id");
    while (row.next()) {
        const Contest contest{row.get(0), level, listed_enum_in<FirstClick>(row, 1),
                              listed_enum_in<Dealing>(row, 2)};
        const auto outcome = listed_enum_in<Outcome>(row, 3); // An imported game has none.
        const bool ranked = row.get<bool>(4);
        const auto time = row.get<Millis>(5);
        const int fair_bbbv = row.get(6);
        for (Statistics* const tally : {&all, &part_for(all, contest)}) {
            if (outcome != Outcome::unfinished) {
                tally->add(outcome, ranked, time);
            }
            if (fair_bbbv > 0) {
                tally->add_speed(fair_bbbv, time);
            }
            if (fair_bbbv > 0 && outcome == Outcome::unfinished) {
                tally->best_imported = std::min(time, tally->best_imported.value_or(time));
            }
        }
    }
    return all;
}

} // namespace

Form Store::form(const Contest& contest, const std::string& player) {
    constexpr std::size_t most_times = 20;
    Form form;
    Database* const database = reader();
    if (database == nullptr) {
        return form;
    }
    const GameQuery own{.games = GameQuery::Games::finished,
                        .player = player,
                        .contest = contest,
                        .joins_dailies = true};
    if (Query counts = own.select(*database, "count(*), sum(outcome = 1)", "AND NOT imported");
        counts.next()) {
        form = {counts.get(0), counts.get(1)};
    }
    bool is_unbroken = true;
    for (Query row = own.select(*database, "outcome = 1, ranked, time",
                                "AND NOT imported ORDER BY date DESC, id DESC");
         (is_unbroken || form.last_times.size() < most_times) && row.next();) {
        is_unbroken = is_unbroken && row.get<bool>(0);
        form.streak += is_unbroken ? 1 : 0;
        if (row.get<bool>(0) && row.get<bool>(1) && form.last_times.size() < most_times) {
            form.last_times.insert(form.last_times.begin(), row.get<Millis>(2));
        }
    }
    return form;
}

std::vector<Statistics> Store::statistics(const std::string& player) {
    std::vector<Statistics> levels{{beginner}, {intermediate}, {expert}};
    Database* const database = reader();
    if (database == nullptr) {
        return levels;
    }
    const Transaction snapshot(*database, Transaction::Kind::read);
    for (std::optional<Level> level = Level{{0, 0}, 0};
         (level = level_after(*database, player, *level));) {
        if (Statistics played = statistics_at(*database, player, *level); !played.parts.empty()) {
            const auto standard =
                std::ranges::find(standard_levels, *level) - standard_levels.begin();
            (standard < std::ssize(standard_levels) ? levels[standard] : levels.emplace_back()) =
                std::move(played);
        }
    }
    std::ranges::sort(levels, {}, [](const Statistics& one) { return listing_order(one.level); });
    return levels;
}

} // namespace mines::store
