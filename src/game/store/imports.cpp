// Games that were played in another program.

#include "game_rows.hpp"
#include "mines/core/metrics.hpp"
#include "schema.hpp"

namespace mines::store {
namespace {

/// Hashes the board, the moves and their times, so a game is recognised in any file format.
std::int64_t fingerprint_of(const Recording& recording) {
    std::uint64_t hash = 0;
    const auto add = [&](std::int64_t value) { hash = Random(hash + value).next(); };
    const Size size = recording.rules.level.size;
    add(size.width);
    add(size.height);
    std::ranges::for_each(recording.layout->bitmap(),
                          [&](char byte) { add(static_cast<unsigned char>(byte)); });
    for (const Entry& entry : surviving_moves(recording.log)) {
        add(static_cast<int>(entry.move.verb));
        add(size.index_of(entry.move.at));
        add(entry.move.elapsed.count());
    }
    return static_cast<std::int64_t>(hash);
}

/// An import's figures, worked out before the lock is taken so that other players wait less.
struct MeasuredImport {
    const Import& game;
    std::int64_t fingerprint;
    Game end;
    Metrics metrics;
    std::optional<int> wasted;
};

void insert_import(Database& database, const std::string& player, const MeasuredImport& one) {
    const Recording& recording = one.game.recording;
    Claim claim = insert_game(database, player, recording);
    append_log(database, claim, recording);
    database.run(
        R"(UPDATE games SET imported = 1, playable = 0, fingerprint = ?, origin = ?,
                        date = ?, listed = min(listed, ?3), outcome = ?, started = ?, moves = ?, time = ?, bbbv = ?, opened = ?,
                        solved_bbbv = ?, flags = ?, clicks = ?6, wasted = ?, unranked = ?
                    WHERE id = ?)",
        one.fingerprint, one.game.is_practice ? Origin::retried : Origin::loaded,
        one.game.date.time_since_epoch().count(), outcome_of(one.end.status()),
        one.end.has_started(), recording.clicks.total(), one.end.time().count(), one.metrics.bbbv,
        one.end.cells_opened(), one.metrics.solved_bbbv, flags_in(recording.log), one.wasted,
        Unranked::imported, claim.id);
}

/// An export may have been made before the game ended, and its clock starts later after an undo.
bool is_export_of(const Recording& file, const Recording& played) {
    const bool has_undo = std::ranges::count(played.log, Entry::Kind::undo, &Entry::kind) > 0;
    const std::vector<Entry> exported = surviving_moves(file.log);
    const auto are_alike = [&](const Entry& a, const Entry& b) {
        return a.move.verb == b.move.verb && a.move.at == b.move.at &&
               (has_undo || a.move.elapsed == b.move.elapsed);
    };
    return file.rules.level == played.rules.level &&
           std::ranges::mismatch(exported, surviving_moves(played.log), are_alike).in1 ==
               exported.end();
}

bool has_already(Database& database, const std::string& player, const MeasuredImport& one) {
    const std::string bitmap = one.game.recording.layout->bitmap();
    const std::vector<GameId> played_on_board = rows_of(
        &database, [](const Query& row) { return row.get<GameId>(0); },
        R"(SELECT id FROM layouts INDEXED BY by_board CROSS JOIN games ON id = game
           WHERE substr(bitmap, 1, 12) = substr(?1, 1, 12) AND bitmap = ?1 AND player = ? AND NOT imported)",
        Blob{bitmap}, player);
    return database.number("SELECT 1 FROM games WHERE player = ? AND fingerprint = ? AND imported",
                           player, one.fingerprint) ||
           std::ranges::any_of(played_on_board, [&](GameId id) {
               return is_export_of(one.game.recording, load_game(database, id)->recording);
           });
}

} // namespace

std::vector<bool> Store::import(const std::string& player, std::span<const Import> games) {
    std::vector<MeasuredImport> measured;
    for (const Import& game : games) {
        Game end = game_at_end(game.recording);
        const Metrics metrics = measure(*game.recording.layout, end.view());
        measured.push_back({game, fingerprint_of(game.recording), std::move(end), metrics,
                            wasted_if_quick(game.recording)});
    }
    Database& database = writer();
    Transaction transaction(database, Transaction::Kind::durable);
    (void)schema_version(database);
    std::vector<bool> are_new;
    for (const MeasuredImport& game : measured) {
        are_new.push_back(!has_already(database, player, game));
        if (are_new.back()) {
            insert_import(database, player, game);
        } else { // The stored copy may not have been known as practice, or as begun by an opening.
            database.run(
                R"(UPDATE games SET origin = iif(?, ?, origin), first_click = min(first_click, ?)
                            WHERE player = ? AND fingerprint = ? AND imported)",
                game.game.is_practice, Origin::retried, game.game.recording.rules.first_click,
                player, game.fingerprint);
        }
    }
    transaction.commit();
    return are_new;
}

std::vector<GameId> Store::imports_of(const std::string& player) {
    return rows_of(
        reader(), [](const Query& row) { return row.get<GameId>(0); },
        "SELECT id FROM games INDEXED BY imports WHERE player = ? AND imported", player);
}

void Store::delete_imports(const std::string& player, std::span<const GameId> games, int& deleted) {
    constexpr std::size_t batch = games_deleted_at_once;
    for (; !games.empty(); games = games.subspan(std::min(games.size(), batch))) {
        Database& database = writer();
        Transaction transaction(database, Transaction::Kind::durable);
        (void)schema_version(database);
        int in_batch = 0;
        for (const GameId id : games.first(std::min(games.size(), batch))) {
            if (database.number("SELECT 1 FROM games WHERE id = ? AND player = ? AND imported", id,
                                player)) {
                delete_game(database, player, id);
                ++in_batch;
            }
        }
        transaction.commit();
        deleted += in_batch;
    }
}

} // namespace mines::store
