#include "learning.hpp"

#include "database.hpp"
#include "stored_enums.hpp"
#include "summary_rows.hpp"

namespace mines::store {
namespace {

GameId id_in(const Query& row) {
    return row.get<GameId>(0);
}

} // namespace

bool Learning::has_lost_besides(GameId game) {
    return !rows_of(store_.reader(), id_in,
                    "SELECT id FROM games INDEXED BY ended WHERE player = ? AND outcome > 0 AND "
                    "started AND (outcome = ? OR unranked = ?) AND id <> ? LIMIT 1",
                    player_, Outcome::lost, Unranked::imported, game)
                .empty();
}

std::vector<GameId> Learning::unjudged(int most) {
    return rows_of(store_.reader(), id_in, R"(SELECT id FROM games INDEXED BY unjudged
        WHERE player = ? AND NOT playable AND loss IS NULL ORDER BY date DESC, id DESC LIMIT ?)",
                   player_, most);
}

void Learning::keep(std::span<const Verdicts> judged) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::write);
    for (const Verdicts& game : judged) {
        database.run("UPDATE games SET loss = ? WHERE id = ?", game.loss, game.game);
        if (game.is_readable) {
            database.run("UPDATE games SET blunders = ?, opened = ?, solved_bbbv = ? "
                         "WHERE id = ?",
                         game.blunders, game.opened, game.solved_bbbv, game.game);
        }
        // If the game was judged before, drop its former mistakes but keep the tries at the rest.
        for (const int step : rows_of(
                 &database, [](const Query& row) { return row.get(0); },
                 "SELECT step FROM mistakes WHERE player = ? AND game = ?", player_, game.game)) {
            if (std::ranges::count(game.mistakes, step, &Mistake::step) == 0) {
                database.run("DELETE FROM mistakes WHERE player = ? AND game = ? AND step = ?",
                             player_, game.game, step);
            }
        }
        for (const Mistake& mistake : game.mistakes) {
            database.run(
                R"(INSERT OR IGNORE INTO mistakes (player, game, step, pattern, date)
                   SELECT player, id, ?, ?, date FROM games WHERE id = ?)",
                mistake.step, mistake.pattern, mistake.game);
        }
    }
    transaction.commit();
}

std::vector<Mistake> Learning::mistakes(int most) {
    return rows_of(
        store_.reader(),
        [](const Query& row) {
            return Mistake{row.get<GameId>(0), row.get(1), row.bytes(2)};
        },
        R"(SELECT game, step, pattern FROM mistakes INDEXED BY to_drill WHERE player = ? AND NOT solved
           ORDER BY missed DESC, date DESC, game DESC, step DESC LIMIT ?)",
        player_, most);
}

void Learning::note_try(const Mistake& mistake, bool missed) {
    store_.writer().run("UPDATE mistakes SET missed = ?1, solved = NOT ?1 WHERE player = ? AND "
                        "game = ? AND step = ?",
                        missed, player_, mistake.game, mistake.step);
}

std::map<std::string, int> Learning::latest_blunders() {
    const auto counts = rows_of(
        store_.reader(), [](const Query& row) { return std::pair(row.bytes(0), row.get(1)); },
        R"(SELECT pattern, count(*) FROM (SELECT pattern FROM mistakes WHERE player = ? ORDER BY date DESC LIMIT 50)
           GROUP BY pattern)",
        player_);
    return {counts.begin(), counts.end()};
}

std::map<std::string, int> Learning::mistakes_in(std::span<const GameFigures> games) {
    std::map<std::string, int> counts;
    for (const GameFigures& game : games) {
        for (const std::string& pattern : rows_of(
                 store_.reader(), [](const Query& row) { return row.bytes(0); },
                 "SELECT pattern FROM mistakes WHERE player = ? AND game = ?", player_, game.id)) {
            ++counts[pattern];
        }
    }
    return counts;
}

std::map<std::string, Skill> Learning::skills() {
    const auto all = rows_of(
        store_.reader(),
        [](const Query& row) {
            return std::pair(row.bytes(0),
                             Skill{row.get(1), row.get(2) / 1000.0, row.get<Millis>(3)});
        },
        "SELECT skill, tries, misses_in_1000, time FROM skills WHERE player = ?", player_);
    return {all.begin(), all.end()};
}

/// Each try counts for a quarter of the mean, or for more while there are few.
void Learning::note_try(const std::string& skill, bool missed, Millis time) {
    store_.writer().run(
        R"(INSERT INTO skills VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT (player, skill) DO UPDATE SET
                               tries = tries + 1,
                               misses_in_1000 = misses_in_1000 + (?3 - misses_in_1000) / min(tries + 1, 4),
                               time = time + (?4 - time) / min(tries + 1, 4))",
        player_, skill, missed ? 1000 : 0, time.count());
}

} // namespace mines::store
