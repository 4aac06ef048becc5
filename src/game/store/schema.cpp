#include "schema.hpp"

#include <array>

namespace mines::store {
namespace {

constexpr int application_id = 0x4D494E45; // "MINE"

/// Entry n takes the schema from version n to n + 1. A released entry never changes: add one,
/// and add a database that it wrote to tests/game/store/fixtures. Enumerations are stored by
/// number.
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
)",
                                R"(
    ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN fingerprint INTEGER;
    ALTER TABLE games ADD COLUMN opened INTEGER;
    ALTER TABLE games ADD COLUMN solved_bbbv INTEGER;
    ALTER TABLE games ADD COLUMN flags INTEGER;
    ALTER TABLE games ADD COLUMN blunders INTEGER;
    ALTER TABLE games ADD COLUMN loss INTEGER;
    -- History's order. It rises with the id for games played here, and is an imported game's date.
    ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET listed = earliest
        FROM (SELECT id AS game, min(date) OVER (ORDER BY id DESC) AS earliest FROM games) WHERE id = game;
    CREATE INDEX history ON games (listed);
    DROP INDEX by_player;
    CREATE INDEX by_player ON games (player, listed);
    CREATE UNIQUE INDEX imports ON games (player, fingerprint) WHERE imported;
    CREATE INDEX unjudged ON games (player, date) WHERE NOT playable AND loss IS NULL;
    CREATE INDEX by_day ON games (day) WHERE day > 0;
    DROP INDEX ended;
    CREATE INDEX ended ON games (player, shape, width, height, mines, date, id, outcome, ranked, time,
        started, day, first_click, no_guess, imported, origin, bbbv, moves, flags, loss, blunders)
        WHERE outcome > 0;
    CREATE TABLE mistakes (
        player TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        pattern TEXT NOT NULL,
        date INTEGER NOT NULL,
        missed INTEGER NOT NULL DEFAULT 0,
        solved INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (player, game, step)
    ) WITHOUT ROWID;
    CREATE INDEX to_drill ON mistakes (player, missed, date, game, step) WHERE NOT solved;
    CREATE INDEX latest_mistakes ON mistakes (player, date, pattern);
    CREATE TABLE skills (
        player TEXT NOT NULL,
        skill TEXT NOT NULL,
        tries INTEGER NOT NULL,
        misses_in_1000 INTEGER NOT NULL,
        time INTEGER NOT NULL,
        PRIMARY KEY (player, skill)
    ) WITHOUT ROWID;
)",
                                R"(
-- A game that is one seat's side of a match, and everyone else who sat there.
CREATE TABLE sides (
    game INTEGER PRIMARY KEY REFERENCES games,
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    practice INTEGER NOT NULL,
    place INTEGER NOT NULL DEFAULT 0,
    UNIQUE (match_id, seat)
);
CREATE INDEX sides_of_player ON sides (player);
CREATE TABLE rivals (
    game INTEGER NOT NULL REFERENCES games,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    kind INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE tickets (
    player TEXT NOT NULL,
    code TEXT NOT NULL,
    ticket TEXT NOT NULL,
    UNIQUE (player, code)
);
CREATE TABLE guest_settings (
    player TEXT NOT NULL,
    is_key INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player, is_key, name)
) WITHOUT ROWID;
)",
                                R"(
-- A daily board that the player was shown before their try at it.
CREATE TABLE dailies_seen (
    player TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (player, day)
) WITHOUT ROWID;
CREATE INDEX by_board ON layouts (substr(bitmap, 1, 12));
-- The SSH keys that have signed up to a club.
CREATE TABLE members (
    key TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    last_seen INTEGER NOT NULL
) WITHOUT ROWID;
-- Token buckets that all processes share, each for a player or an address. `next` is in microseconds.
CREATE TABLE rates (
    kind INTEGER NOT NULL,
    whose TEXT NOT NULL,
    next INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (kind, whose)
) WITHOUT ROWID;
-- Estimates and forced guesses were stored as blunders, so every solo game is judged again.
UPDATE games SET loss = NULL, blunders = NULL WHERE loss IS NOT NULL AND origin < 5;
DELETE FROM mistakes WHERE NOT missed AND NOT solved;
)",
                                R"(
DROP INDEX leaders;
DROP INDEX ended;
ALTER TABLE games RENAME COLUMN ranked TO unranked;
ALTER TABLE games ADD COLUMN clicks INTEGER NOT NULL DEFAULT 0;
-- The clicks that changed nothing. Where it is null, the game must be played through to count them.
ALTER TABLE games ADD COLUMN wasted INTEGER;
-- When the clock read `time`, if it was running then.
ALTER TABLE games ADD COLUMN running_at INTEGER;
UPDATE games SET
    unranked = CASE WHEN imported THEN 5 WHEN origin > 4 THEN 6 WHEN unranked THEN 0 ELSE 4 END,
    clicks = moves - iif(imported OR flags = 0, 0,
                         (SELECT count(*) FROM entries WHERE game = id AND kind = 1)),
    flags = coalesce(flags, (SELECT count(*) FROM entries WHERE game = id AND kind < 2 AND verb = 1)),
    solved_bbbv = iif(outcome = 1 AND started, bbbv, solved_bbbv),
    -- The programs that they came from spare only the first cell, unless they deal no-guess boards.
    first_click = iif(imported AND no_guess = 0, 1, first_click);
CREATE INDEX by_contest ON games (player, day > 0, shape, width, height, mines, first_click, no_guess,
    listed, id, day);
CREATE INDEX ended ON games (player, day > 0, shape, width, height, mines, first_click, no_guess,
    date, id, time, outcome, unranked, origin, bbbv, clicks, flags, loss, blunders, day, started)
    WHERE outcome > 0 AND started;
CREATE INDEX fair_wins ON games (day, shape, width, height, mines, first_click, no_guess, player,
    time, id, unranked, solved_bbbv, clicks, flags, date, outcome, origin, bbbv)
    WHERE outcome = 1 AND (unranked = 0 OR (unranked = 5 AND origin = 3 AND bbbv > 1));
)",
                                R"(
ALTER TABLE entries ADD COLUMN fate INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN redrawn INTEGER NOT NULL DEFAULT 0;
)",
                                R"(
-- The codes that make another key the same player. `until` is in milliseconds.
CREATE TABLE links (
    digest TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    until INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE banned (key TEXT PRIMARY KEY) WITHOUT ROWID;
-- What became of a name, for the programs that were running then. `player` is null if it was removed.
CREATE TABLE former_names (
    hash INTEGER NOT NULL,
    microseconds INTEGER NOT NULL,
    player TEXT
);
-- A club's host key and code. Only a backup has them here, until it is served.
CREATE TABLE club_files (
    name TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) WITHOUT ROWID;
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
    for (int version = schema_version(database); version < latest_schema_version(); ++version) {
        database.run_script(migrations[version]);
        database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                            "; PRAGMA user_version = " + std::to_string(version + 1));
    }
}

} // namespace mines::store
