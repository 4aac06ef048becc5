// Writing one game, and reading it back.

#include "game_rows.hpp"
#include "schema.hpp"
#include "store.hpp"
#include "stored_enums.hpp"

namespace mines::store {
namespace {

bool take_claim(Database& database, Claim& claim) {
    database.run(R"(UPDATE games SET owner = owner + 1 WHERE id = ?1 AND owner = ? AND playable AND
                        (SELECT count(*) FROM entries WHERE game = ?1) = ?)",
                 claim.id, claim.owner++, claim.entries);
    claim.is_claimed = true;
    return database.number("SELECT changes()") == 1;
}

/// Nothing that is read may break the rules' assumptions, whatever has happened to the file.
int within(const Query& row, int column, int least, int most) {
    const auto value = row.get<std::int64_t>(column);
    if (value < least || value > most) {
        throw Fault("store.damaged_game");
    }
    return static_cast<int>(value);
}

template <class Enum>
Enum enum_in(const Query& row, int column) {
    const std::optional<Enum> value = stored_as<Enum>(row.get<std::int64_t>(column));
    return value ? *value : throw Fault("store.damaged_game");
}

Position cell_in(const Query& row, int column, Size size) {
    return size.position_of(within(row, column, 0, size.area() - 1));
}

void load_layout(Database& database, GameId id, Recording& recording) {
    const Level level = recording.rules.level;
    Query row = database.query("SELECT bitmap FROM layouts WHERE game = ?", id);
    if (!row.next()) {
        if (mode_of(recording.origin) != Mode::solo) {
            throw Fault("match.no_replay");
        }
        if (!can_deal(level)) {
            throw Fault("store.damaged_game");
        }
        return;
    }
    if (const std::string bitmap = row.bytes(0); bitmap.size() == bitmap_length(level.size)) {
        recording.layout = std::make_shared<const Layout>(from_bitmap(level.size, bitmap));
    }
    if (!recording.layout || recording.layout->level() != level) {
        throw Fault("store.damaged_game");
    }
}

void load_log(Database& database, GameId id, Recording& recording) {
    Query row = database.query(
        "SELECT kind, verb, cell, time, fate, redrawn FROM entries WHERE game = ? ORDER BY number",
        id);
    while (row.next()) {
        const Entry entry{
            enum_in<Entry::Kind>(row, 0),
            {enum_in<Verb>(row, 1), cell_in(row, 2, recording.rules.level.size), time_in(row, 3)},
            enum_in<Fate>(row, 4),
            row.get<bool>(5)};
        recording.log.push_back(entry);
    }
    recording.clicks = clicks_in(recording.log);
    if (!recording.layout) { // Then no move may have uncovered a cell.
        Game game = game_at_start(recording);
        for (const Entry& entry : surviving_moves(recording.log)) {
            if (!game.targets_of(entry.move).empty()) {
                throw Fault("store.damaged_game");
            }
            game.play(entry.move);
        }
    }
}

} // namespace

std::optional<SavedGame> load_game(Database& database, GameId id) {
    Query row =
        database.query(R"(SELECT width, height, mines, first_click, question_marks, no_guess,
                                         start, origin, seed, day, unranked, time, cursor, owner, shape, date, running_at, )" +
                           std::string(is_fair_game) + " FROM games WHERE id = ?",
                       id);
    if (!row.next()) {
        return std::nullopt;
    }
    const auto shape = enum_in<Shape>(row, 14);
    const int shortest = shape == Shape::wrap ? shortest_wrapped_side : 1;
    const Size size{within(row, 0, shortest, longest_side), within(row, 1, shortest, longest_side),
                    shape};
    Recording recording{
        .rules = {{size, within(row, 2, 0, size.area() - 1)},
                  enum_in<FirstClick>(row, 3),
                  row.get<bool>(4),
                  enum_in<Dealing>(row, 5),
                  row.is_null(6) ? std::nullopt : std::optional(cell_in(row, 6, size))},
        .origin = enum_in<Origin>(row, 7),
        .seed = row.get<Seed>(8),
        .day = row.get(9)};
    load_layout(database, id, recording);
    load_log(database, id, recording);
    const Claim claim{id, row.get<std::int64_t>(13), recording.log.size(), recording.layout};
    return SavedGame{
        std::move(recording),
        {.unranked = enum_in<Unranked>(row, 10),
         .time = time_in(row, 11),
         .cursor = cell_in(row, 12, size),
         .running_at = row.is_null(16) ? std::nullopt : std::optional(Date(time_in(row, 16)))},
        claim,
        Date(row.get<Millis>(15)),
        !row.get<bool>(17)};
}

bool Store::save(Claim& claim, const std::string& player, const Recording& recording,
                 GameProgress& progress) {
    const std::optional<int> wasted =
        progress.outcome == Outcome::unfinished ? std::nullopt : wasted_if_quick(recording);
    Database& database = writer();
    Transaction transaction(database, progress.outcome == Outcome::unfinished
                                          ? Transaction::Kind::write
                                          : Transaction::Kind::durable);
    (void)schema_version(database); // A newer version may have migrated the file meanwhile.
    const bool is_stored = claim.id != 0 && claim.times_moved == times_moved_ &&
                           database.number("SELECT 1 FROM games WHERE id = ?", claim.id);
    Claim next = is_stored ? claim : insert_game(database, own_name_now(player), recording);
    next.times_moved = times_moved_;
    if (!next.is_claimed && !take_claim(database, next)) {
        return false;
    }
    const auto unranked = database.number("SELECT unranked FROM games WHERE id = ? AND owner = ?",
                                          next.id, next.owner);
    if (!unranked) {
        return false;
    }
    progress.unranked =
        std::max(progress.unranked, stored_as<Unranked>(*unranked).value_or(Unranked::practice));
    const auto moves =
        std::ranges::count_if(std::span(recording.log).subspan(next.entries), &Entry::is_move);
    const int flags = flags_in(std::span(recording.log).subspan(next.entries));
    append_log(database, next, recording);
    database.run(R"(UPDATE games SET
                        date = CASE WHEN outcome = 0 AND ?1 > 0 THEN ?2 ELSE date END,
                        outcome = CASE outcome WHEN 0 THEN ?1 ELSE outcome END, playable = ?3 = 0,
                        started = started OR ?, unranked = ?, moves = moves + ?, time = ?, cursor = ?,
                        bbbv = max(bbbv, ?), opened = ?, solved_bbbv = ?, flags = flags + ?, loss = NULL,
                        clicks = ?, wasted = ?, running_at = ?
                    WHERE id = ?)",
                 progress.first_outcome, date_now(), progress.outcome, progress.started,
                 progress.unranked, moves, progress.time.count(),
                 recording.rules.level.size.index_of(progress.cursor), progress.bbbv,
                 progress.opened, progress.solved_bbbv, flags, recording.clicks.total(), wasted,
                 progress.running_at
                     ? std::optional(progress.running_at->time_since_epoch().count())
                     : std::nullopt,
                 next.id);
    transaction.commit();
    claim = next;
    return true;
}

std::optional<SavedGame> Store::take_over(GameId id) {
    Database& database = writer();
    Transaction transaction(database, Transaction::Kind::write);
    if (database.number("SELECT playable FROM games WHERE id = ?", id) != 1) {
        return std::nullopt;
    }
    database.run("UPDATE games SET owner = owner + 1 WHERE id = ?", id);
    std::optional<SavedGame> game = load_game(database, id);
    game->claim.times_moved = times_moved_;
    transaction.commit();
    return game;
}

std::optional<SavedGame> Store::load_unclaimed(GameId id) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    const Transaction snapshot(*database, Transaction::Kind::read);
    if (database->number("SELECT playable FROM games WHERE id = ?", id) != 1) {
        return std::nullopt;
    }
    std::optional<SavedGame> game = load_game(*database, id);
    game->claim.is_claimed = false;
    game->claim.times_moved = times_moved_;
    return game;
}

std::optional<SavedGame> Store::load_to_show(GameId id) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    std::optional<SavedGame> game;
    {
        const Transaction snapshot(*database, Transaction::Kind::read);
        game = load_game(*database, id);
    }
    // Marked before it is handed out. If that cannot be done, it is not handed out.
    if (game && game->recording.layout && is_unaided(game->progress.unranked) &&
        database->number("SELECT playable FROM games WHERE id = ?", id) == 1) {
        game->progress.unranked = Unranked::practice;
        writer().run("UPDATE games SET unranked = ? WHERE id = ? AND playable", Unranked::practice,
                     id);
        game->is_practice = true;
    }
    return game;
}

std::optional<int> Store::wasted_clicks(GameId id) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    if (const auto stored = database->number("SELECT wasted FROM games WHERE id = ?", id)) {
        return static_cast<int>(*stored);
    }
    const Transaction snapshot(*database, Transaction::Kind::read);
    const auto clicks = database->number("SELECT clicks FROM games WHERE id = ?", id);
    try {
        return clicks ? std::optional(static_cast<int>(*clicks) -
                                      useful_clicks(load_game(*database, id)->recording))
                      : std::nullopt;
    } catch (const Fault&) { // One damaged game must not hide the list that it is in.
        return std::nullopt;
    }
}

} // namespace mines::store
