#include "matches.hpp"

#include "game_rows.hpp"
#include "mines/core/metrics.hpp"
#include "schema.hpp"
#include "stored_enums.hpp"
#include "summary_rows.hpp"

namespace mines::store {

namespace {

struct StoredSide {
    GameId game;
    int seat;
};

/// The stored sides of this match that have no mines yet. A side that has its mines is final.
std::vector<StoredSide> open_sides(Database& database, const Table& table) {
    const Level level = table.terms.level;
    return rows_of(
        &database,
        [](const Query& row) {
            return StoredSide{row.get<GameId>(0), row.get(1)};
        },
        R"(SELECT game, seat FROM sides JOIN games ON id = game WHERE match_id = ? AND bbbv = 0
           AND seat BETWEEN 0 AND ? AND shape = ? AND width = ? AND height = ? AND mines = ?)",
        table.match, std::ssize(table.standings()) - 1, level.size.shape, level.size.width,
        level.size.height, level.mines);
}

/// A side is never marked `started`, which keeps it out of the statistics. Its `loss` is set at
/// once, so it is never judged and a teammate's blunders stay out of the drills.
void insert_side(Database& database, const std::string& player, const Table& table) {
    const Recording game{.rules = {.level = table.terms.level, .dealing = table.dealing()},
                         .origin = table.rules().origin};
    const GameId id = insert_game(database, player, game).id;
    database.run("UPDATE games SET unranked = ?, playable = 0, loss = 0 WHERE id = ?",
                 Unranked::match, id);
    database.run("INSERT INTO sides VALUES (?, ?, ?, ?, ?, 0)", id, table.match, *table.you, player,
                 table.is_practice);
}

void update_side(Store& store, StoredSide side, const Table& table) {
    Database& database = store.writer();
    const Player& own = table.players[side.seat];
    database.run("UPDATE games SET outcome = ?, time = ?, opened = ?, date = ? WHERE id = ?",
                 table.outcome_of(side.seat),
                 (own.state == Player::State::playing ? table.clock : own.time).count(), own.opened,
                 date_now(), side.game);
    int place = 0;
    for (const int seat : table.standings()) {
        const Player& player = table.players[seat];
        ++place;
        if (seat == side.seat) {
            database.run("UPDATE sides SET place = ? WHERE game = ?", place, side.game);
        } else {
            // A rival's place is 0 while it could still turn out either way.
            database.run("INSERT OR REPLACE INTO rivals VALUES (?, ?, ?, ?, ?)", side.game, seat,
                         player.kind == Player::Kind::bot ? player.name
                                                          : store.seat_name_now(player.name),
                         player.kind, table.is_order_final(side.seat, seat) ? place : 0);
        }
    }
}

void add_board(Database& database, GameId id, const Recording& board) {
    Claim claim{id};
    append_log(database, claim, board);
    const Game end = game_at_end(board);
    const Metrics metrics = measure(*board.layout, end.view());
    database.run(R"(UPDATE games SET start = ?, moves = ?, flags = ?, opened = ?, bbbv = ?,
                    solved_bbbv = ?, clicks = ?2, wasted = ? WHERE id = ?)",
                 end.size().index_of(*board.rules.start), board.clicks.total(), flags_in(board.log),
                 end.cells_opened(), metrics.bbbv, metrics.solved_bbbv, wasted_if_quick(board), id);
}

Rivalry rivalry_in(const Query& row) {
    const auto kind = stored_as<Player::Kind>(row.get<std::int64_t>(1));
    return {{row.bytes(0), kind.value_or(Player::Kind::person)},
            row.get(2),
            row.get(3),
            row.get(4),
            row.get(5)};
}

} // namespace

void Matches::keep_side(const std::string& player, const Table& table) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    (void)schema_version(database);
    if (!database.number("SELECT 1 FROM sides WHERE match_id = ? AND seat = ?", table.match,
                         *table.you)) {
        insert_side(database, store_.own_name_now(player), table);
    }
    for (const StoredSide side : open_sides(database, table)) {
        if (side.seat == table.you) {
            update_side(store_, side, table);
        }
    }
    transaction.commit();
}

void Matches::keep_record(const MatchRecord& record) {
    if (Database* const stored = store_.reader();
        stored == nullptr || open_sides(*stored, record.table).empty()) {
        return;
    }
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    (void)schema_version(database);
    for (const StoredSide side : open_sides(database, record.table)) {
        update_side(store_, side, record.table);
        add_board(database, side.game, record.board_of(side.seat));
    }
    transaction.commit();
}

std::vector<Rivalry> Matches::rivalries(const std::string& player) {
    std::int64_t origins_with_winner = 0; // One bit for each.
    for (const ModeRules& mode : match_modes) {
        origins_with_winner |= std::int64_t{mode.has_winner ? 1 : 0}
                               << static_cast<int>(mode.origin);
    }
    return rows_of(store_.reader(), rivalry_in, R"(SELECT name, kind,
            sum((?2 >> origin & 1) AND sides.place < rivals.place), sum((?2 >> origin & 1) AND sides.place > rivals.place AND rivals.place > 0),
            sum(NOT (?2 >> origin & 1) AND outcome = 1), sum(NOT (?2 >> origin & 1))
        FROM sides INDEXED BY sides_of_player CROSS JOIN games ON id = sides.game
            CROSS JOIN rivals ON rivals.game = id
        WHERE sides.player = ?1 AND NOT practice AND outcome > 0
        GROUP BY name, kind HAVING sum(NOT (?2 >> origin & 1) OR rivals.place > 0) ORDER BY count(*) DESC, name, kind)",
                   player, origins_with_winner);
}

void Matches::keep_ticket(const std::string& player, const std::string& code,
                          const std::string& ticket) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::write);
    database.run("INSERT OR REPLACE INTO tickets VALUES (?, ?, ?)", player, code, ticket);
    database.run(R"(DELETE FROM tickets WHERE player = ?1 AND rowid NOT IN
                    (SELECT rowid FROM tickets WHERE player = ?1 ORDER BY rowid DESC LIMIT 8))",
                 player);
    transaction.commit();
}

std::string Matches::ticket(const std::string& player, const std::string& code) {
    const std::vector<std::string> tickets = rows_of(
        store_.reader(), [](const Query& row) { return row.bytes(0); },
        "SELECT ticket FROM tickets WHERE player = ? AND code = ?", player, code);
    return tickets.empty() ? "" : tickets.front();
}

std::vector<Summary> Matches::ghosts(Level level, Dealing dealing) {
    // Each penalty is more than any time. So practice counts only for a player with no fair win,
    // and an ordinary board only for one with no win on a board that was dealt as asked.
    const std::string asked = std::to_string(static_cast<int>(dealing));
    return rows_for(store_.reader(), summary_in,
                    {.games = GameQuery::Games::solo_wins, .level = level},
                    std::string(summary_columns) + ", min(time + (1 << 50) * (2 * (NOT " +
                        std::string(is_fair_game) + ") + (no_guess <> " + asked + ")))",
                    "AND no_guess IN (0, " + asked + ") GROUP BY player ORDER BY time");
}

} // namespace mines::store
