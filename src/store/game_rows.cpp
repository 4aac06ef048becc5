#include "game_rows.hpp"

namespace mines::store {

std::int64_t date_now() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now()).time_since_epoch().count();
}

Hold insert_game(Database& database, const std::string& player, const Recording& recording) {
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
    // As the first owner, the time tells this game from any deleted one that had its id.
    database.run(R"(INSERT INTO games (player, day, width, height, mines, first_click, no_guess,
                                       question_marks, start, origin, seed, date, shape, id, flags, owner, listed, ranked)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?12,
                        max(?12, coalesce((SELECT max(listed) FROM games), 0)), NOT EXISTS
                        (SELECT 1 FROM games WHERE player = ?1 AND day = ?2 AND day > 0
                         UNION ALL SELECT 1 FROM dailies_seen WHERE player = ?1 AND day = ?2)))",
                 player, recording.day, size.width, size.height, rules.level.mines,
                 rules.first_click, rules.no_guess, rules.question_marks, start, recording.origin,
                 recording.seed, date, size.shape, id);
    return {.id = id, .owner = date};
}

void append_log(Database& database, Hold& hold, const Recording& recording) {
    if (recording.layout && !hold.has_layout) {
        database.run("INSERT INTO layouts VALUES (?, ?)", hold.id,
                     Blob{recording.layout->bitmap()});
        hold.has_layout = true;
    }
    for (; hold.entries < recording.log.size(); ++hold.entries) {
        const auto& [kind, move] = recording.log[hold.entries];
        database.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", hold.id, hold.entries, kind,
                     move.verb, recording.rules.level.size.index_of(move.at), move.elapsed.count());
    }
}

} // namespace mines::store
