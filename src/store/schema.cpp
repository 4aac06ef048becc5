#include "schema.hpp"

#include <array>

namespace mines::store {
namespace {

constexpr int application_id = 0x4D494E45; // "MINE"

/// Entry n takes the schema from version n to n + 1. A released entry never changes: add one,
/// and add a database that it wrote to tests/store/fixtures. Enumerations are stored by number.
constexpr std::array migrations{R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        player TEXT NOT NULL,
        day INTEGER NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        first_click INTEGER NOT NULL,
        no_guess INTEGER NOT NULL,
        question_marks INTEGER NOT NULL,
        start INTEGER,
        origin INTEGER NOT NULL,
        seed INTEGER NOT NULL,
        owner INTEGER NOT NULL,
        date INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        outcome INTEGER NOT NULL DEFAULT 0,
        playable INTEGER NOT NULL DEFAULT 1,
        started INTEGER NOT NULL DEFAULT 0,
        moves INTEGER NOT NULL DEFAULT 0,
        time INTEGER NOT NULL DEFAULT 0,
        cursor INTEGER NOT NULL DEFAULT 0,
        bbbv INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE layouts (
        game INTEGER PRIMARY KEY REFERENCES games,
        bitmap BLOB NOT NULL
    );
    CREATE TABLE entries (
        game INTEGER NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        kind INTEGER NOT NULL,
        verb INTEGER NOT NULL,
        cell INTEGER NOT NULL,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE INDEX by_player ON games (player);
    CREATE INDEX to_continue ON games (player) WHERE playable;
    CREATE INDEX dailies ON games (player, day) WHERE day > 0;
    CREATE INDEX leaders ON games (day, width, height, mines, first_click, no_guess, time, id, player)
        WHERE outcome = 1 AND ranked;
    CREATE INDEX ended ON games (player, width, height, mines, date, id, outcome, ranked, time, started)
        WHERE outcome > 0;
)",
                                R"(
    CREATE TABLE players (
        player TEXT PRIMARY KEY,
        last_level TEXT NOT NULL
    ) WITHOUT ROWID;
)",
                                R"(
    ALTER TABLE games ADD COLUMN shape INTEGER NOT NULL DEFAULT 0;
    DROP INDEX leaders;
    DROP INDEX ended;
    CREATE INDEX leaders ON games (day, shape, width, height, mines, first_click, no_guess, time, id, player)
        WHERE outcome = 1 AND ranked;
    CREATE INDEX ended ON games (player, shape, width, height, mines, date, id, outcome, ranked, time, started)
        WHERE outcome > 0;
)"};

} // namespace

int latest_schema_version() {
    return static_cast<int>(migrations.size());
}

int schema_version(Database& database) {
    // Read together, because another player may be making the schema at this moment.
    std::optional<Transaction> snapshot;
    if (!database.in_transaction()) {
        snapshot.emplace(database, Transaction::Kind::read);
    }
    const auto version = database.number("PRAGMA user_version").value_or(0);
    if (version > latest_schema_version()) {
        database.give_up(Fault("store.newer"));
    }
    const bool is_ours = version > 0 ? database.number("PRAGMA application_id") == application_id
                                     : !database.number("SELECT 1 FROM sqlite_master");
    if (version < 0 || !is_ours) {
        database.give_up(Fault("store.foreign"));
    }
    return static_cast<int>(version);
}

void migrate(Database& database) {
    Transaction transaction(database, Transaction::Kind::write);
    for (int version = schema_version(database); version < latest_schema_version(); ++version) {
        database.run_script(migrations[version]);
        database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                            "; PRAGMA user_version = " + std::to_string(version + 1));
    }
    transaction.commit();
}

} // namespace mines::store
