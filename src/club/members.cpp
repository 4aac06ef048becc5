#include "members.hpp"

#include "folder.hpp"
#include "game/store/game_rows.hpp"
#include "game/store/rates.hpp"
#include "game/store/schema.hpp"
#include "game/store/summary_rows.hpp"
#include "library/unicode/typed.hpp"
#include "platform/os/roster.hpp"
#include "together/table/table.hpp"

namespace mines::club {
namespace {

using store::Database;
using store::date_now;
using store::Query;
using store::Rates;
using store::Transaction;

/// Every table that has a `player` column, except `games`.
constexpr std::array tables_of_players{"members", "players", "mistakes",       "skills",
                                       "sides",   "tickets", "guest_settings", "dailies_seen"};

Member member_in(const Query& row) {
    return {row.bytes(0), row.get(1),
            row.is_null(2) ? std::nullopt : std::optional(Date(row.get<Millis>(2)))};
}

} // namespace

std::vector<Member> Members::players() {
    std::vector<Member> all = rows_of(store_.reader(), member_in, R"(
        SELECT player, sum(games), max(date) FROM (
            SELECT player, count(*) AS games, max(CASE WHEN NOT imported THEN date END) AS date FROM games GROUP BY player
            UNION ALL SELECT player, 0, last_seen FROM members
            UNION ALL SELECT player, 0, NULL FROM guest_settings
            UNION ALL SELECT player, 0, NULL FROM skills
            UNION ALL SELECT player, 0, NULL FROM players)
        GROUP BY player ORDER BY player)");
    const std::vector<std::string> online =
        os::Roster(online_file(store_.file().parent_path())).others();
    for (Member& member : all) {
        member.is_online = std::ranges::count(online, member.name) > 0;
    }
    return all;
}

std::optional<Member> Members::player_like(const std::string& name) {
    const std::vector<Member> all = players();
    auto found = std::ranges::find(all, name, &Member::name);
    found = found != all.end()
                ? found
                : std::ranges::find(all, unicode::folded(name),
                                    [](const Member& one) { return unicode::folded(one.name); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> Members::recognise(const std::string& key) {
    const std::vector<std::string> names = rows_of(
        store_.reader(), [](const Query& row) { return row.bytes(0); },
        "SELECT player FROM members WHERE key = ?", key);
    if (names.empty()) {
        return std::nullopt;
    }
    try {
        store_.writer().run("UPDATE members SET last_seen = ? WHERE key = ?", date_now(), key);
    } catch (const Fault&) { // A full disk is no reason to keep a member out.
    }
    return names.front();
}

bool Members::sign_up(const std::string& key, const std::string& name) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    if (player_like(name)) {
        return false;
    }
    database.run("INSERT OR IGNORE INTO members VALUES (?, ?, ?)", key, name, date_now());
    transaction.commit();
    return true;
}

void Members::rename(const std::string& from, const std::string& to) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    (void)schema_version(database);
    if (const std::optional<Member> other = player_like(to); other && other->name != from) {
        throw Fault("club.name_taken", other->name);
    }
    for (const std::string table : tables_of_players) {
        database.run("UPDATE OR REPLACE " + table + " SET player = ?2 WHERE player = ?1", from, to);
    }
    database.run("UPDATE games SET player = ?2 WHERE player = ?1", from, to);
    database.run("UPDATE OR REPLACE rates SET whose = ?2 WHERE whose = ?1 AND kind = ?3", from, to,
                 Rates::Kind::bytes);
    // A second seat is "NAME #2", unless that is someone's own name.
    database.run(R"(UPDATE rivals SET name = ?2 || substr(name, length(?1) + 1) WHERE kind <> ?3 AND
                    (name = ?1 OR (rtrim(name, '0123456789') = ?1 || ' #' AND
                                   name NOT IN (SELECT player FROM sides))))",
                 from, to, Player::Kind::bot);
    transaction.commit();
    os::Roster(online_file(store_.file().parent_path())).rename(from, to);
}

void Members::remove(const std::string& player, std::optional<int>& games_deleted) {
    store_.writer().run("DELETE FROM members WHERE player = ?", player);
    games_deleted = 0;
    os::Roster(online_file(store_.file().parent_path())).rename(player, "");
    for (bool is_done = false; !is_done;) {
        Database& database = store_.writer();
        Transaction transaction(database, Transaction::Kind::durable);
        (void)schema_version(database);
        const std::vector<GameId> games = rows_of(
            &database, [](const Query& row) { return row.get<GameId>(0); },
            "SELECT id FROM games WHERE player = ? LIMIT ?", player, store::games_deleted_at_once);
        for (const GameId id : games) {
            delete_game(database, player, id);
        }
        is_done = games.empty();
        if (is_done) {
            for (const std::string table : tables_of_players) {
                database.run("DELETE FROM " + table + " WHERE player = ?", player);
            }
            database.run("DELETE FROM rates WHERE whose = ? AND kind = ?", player,
                         Rates::Kind::bytes);
        }
        transaction.commit();
        *games_deleted += static_cast<int>(games.size());
    }
}

/// An imported game is practice by its origin.
void Members::unrank(GameId game) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    database.run("UPDATE games SET unranked = max(unranked, ?), origin = iif(imported, ?, origin) "
                 "WHERE id = ?",
                 Unranked::practice, Origin::retried, game);
    database.run("UPDATE sides SET practice = 1 WHERE match_id IN (SELECT match_id FROM sides "
                 "WHERE game = ?)",
                 game);
    transaction.commit();
}

} // namespace mines::club
