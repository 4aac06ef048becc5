#include "game_rows.hpp"

#include "mines/core/playback.hpp"

namespace mines::store {

std::int64_t date_now() {
    return present().time_since_epoch().count();
}

Claim insert_game(Database& database, const std::string& player, const Recording& recording) {
    const std::int64_t date = date_now();
    const Rules& rules = recording.rules;
    const Size size = rules.level.size;
    const auto start = rules.start ? std::optional(size.index_of(*rules.start)) : std::nullopt;
    // A game whose row was deleted by hand leaves its id in the other tables.
    const GameId id = 1 + database
                              .number(R"(SELECT max(last) FROM (SELECT max(id) AS last FROM games
        UNION ALL SELECT max(game) FROM layouts UNION ALL SELECT max(game) FROM entries
        UNION ALL SELECT max(game) FROM sides UNION ALL SELECT max(game) FROM rivals))")
                              .value_or(0);
    const bool is_known_daily =
        recording.day > 0 && database.number(
                                 R"(SELECT 1 FROM games WHERE player = ?1 AND day = ?2 AND day > 0
           UNION ALL SELECT 1 FROM dailies_seen WHERE player = ?1 AND day = ?2)",
                                 player, recording.day);
    // As the first owner, the time tells this game from any deleted one that had its id.
    database.run(R"(INSERT INTO games (player, day, width, height, mines, first_click, no_guess,
                                       question_marks, start, origin, seed, date, shape, id, flags, owner, listed, unranked)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?12,
                        max(?12, coalesce((SELECT max(listed) FROM games), 0)), ?))",
                 player, recording.day, size.width, size.height, rules.level.mines,
                 rules.first_click, rules.dealing, rules.question_marks, start,
                 is_known_daily ? Origin::retried : recording.origin, recording.seed, date,
                 size.shape, id, is_known_daily ? Unranked::practice : Unranked::no);
    return {.id = id, .owner = date};
}

void append_log(Database& database, Claim& claim, const Recording& recording) {
    if (recording.layout != claim.layout) {
        database.run("INSERT OR REPLACE INTO layouts VALUES (?, ?)", claim.id,
                     Blob{recording.layout->bitmap()});
        claim.layout = recording.layout;
    }
    for (; claim.entries < recording.log.size(); ++claim.entries) {
        const auto& [kind, move, fate, redrawn] = recording.log[claim.entries];
        database.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", claim.id, claim.entries,
                     kind, move.verb, recording.rules.level.size.index_of(move.at),
                     move.elapsed.count(), fate, redrawn);
    }
}

int useful_clicks(const Recording& recording) {
    return clicks_in(recording.log).total() - static_cast<int>(wasted_steps(recording).size());
}

std::optional<int> wasted_if_quick(const Recording& recording) {
    constexpr int most_cells = 2500;
    return recording.rules.level.size.area() <= most_cells
               ? std::optional(recording.clicks.total() - useful_clicks(recording))
               : std::nullopt;
}

void delete_game(Database& database, const std::string& player, GameId id) {
    database.run("DELETE FROM mistakes WHERE player = ? AND game = ?", player, id);
    for (const std::string table : {"entries", "layouts", "rivals", "sides"}) {
        database.run("DELETE FROM " + table + " WHERE game = ?", id);
    }
    database.run("DELETE FROM games WHERE id = ?", id);
}

} // namespace mines::store
