#include "members.hpp"

#include "folder.hpp"
#include "game/store/game_rows.hpp"
#include "game/store/rates.hpp"
#include "game/store/schema.hpp"
#include "game/store/summary_rows.hpp"
#include "game/words/words.hpp"
#include "library/unicode/width.hpp"
#include "names.hpp"
#include "platform/os/roster.hpp"
#include "secrets.hpp"
#include "together/table/table.hpp"

#include <map>

namespace mines::club {
namespace {

using store::Database;
using store::Query;
using store::Rates;
using store::Transaction;

/// Every table that has a `player` column, except `games` and `former_names`.
constexpr std::array tables_of_players{"members",        "players",      "mistakes",
                                       "skills",         "sides",        "tickets",
                                       "guest_settings", "dailies_seen", "links"};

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
    const auto keys = rows_of(
        store_.reader(), [](const Query& row) { return std::pair(row.bytes(0), row.bytes(1)); },
        "SELECT player, key FROM members ORDER BY last_seen");
    for (Member& member : all) {
        member.is_online = std::ranges::count(online, member.name) > 0;
        for (const auto& [player, key] : keys) {
            if (player == member.name) {
                member.keys.push_back(fingerprint_of(key));
            }
        }
    }
    return all;
}

std::vector<std::string> Members::names_like(const std::string& name) {
    const std::string skeleton = skeleton_of(name);
    std::vector<std::string> names = rows_of(
        store_.reader(), [](const Query& row) { return row.bytes(0); },
        R"(SELECT DISTINCT player FROM games UNION SELECT player FROM members UNION SELECT player FROM guest_settings
           UNION SELECT player FROM skills UNION SELECT player FROM players)");
    std::erase_if(names, [&](const std::string& one) { return skeleton_of(one) != skeleton; });
    return names;
}

Member Members::player_named(const std::string& typed) {
    const std::vector<Member> all = players();
    if (const auto exact = std::ranges::find(all, typed, &Member::name); exact != all.end()) {
        return *exact;
    }
    const std::string skeleton = skeleton_of(typed);
    std::vector<Member> alike;
    for (const Member& one : all) {
        if (spelled_out(one.name) == typed || std::ranges::count(one.keys, typed) > 0) {
            return one;
        }
        if (skeleton_of(one.name) == skeleton) {
            alike.push_back(one);
        }
    }
    if (alike.size() == 1) {
        return alike.front();
    }
    std::vector<std::string> names(alike.size());
    std::ranges::transform(alike, names.begin(),
                           [](const Member& one) { return spelled_out(one.name); });
    throw Fault(alike.empty() ? "club.no_such_player" : "club.which_player",
                unicode::shortened(typed, 40), words::joined(names, ", "));
}

void Members::rename(const std::string& from, const std::string& to) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    (void)schema_version(database);
    for (const std::string& other : names_like(to)) {
        if (other != from) {
            throw Fault("club.name_taken", other);
        }
    }
    if (const std::optional<Fault> objection = objection_to(to)) {
        throw Fault(*objection);
    }
    store::FormerNames::note(database, from, to);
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

void Members::remove(const std::string& player, bool bans, std::optional<int>& games_deleted) {
    {
        Database& database = store_.writer();
        Transaction transaction(database, Transaction::Kind::durable);
        database.run("INSERT OR IGNORE INTO banned SELECT key FROM members WHERE player = ? AND ?",
                     player, bans);
        database.run("DELETE FROM members WHERE player = ?", player);
        database.run("DELETE FROM links WHERE player = ?", player);
        store::FormerNames::note(database, player, std::nullopt);
        transaction.commit();
    }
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

std::vector<Member> named_for_host(std::vector<Member> players) {
    std::map<std::string, std::vector<Member*>> by_skeleton;
    for (Member& player : players) {
        by_skeleton[skeleton_of(player.name)].push_back(&player);
    }
    for (const auto& [skeleton, alike] : by_skeleton) {
        for (Member* const player : alike) {
            if (alike.size() > 1 || hides_something(player->name)) {
                player->name = spelled_out(player->name);
            }
        }
    }
    return players;
}

} // namespace mines::club
