#include "keys.hpp"

#include "game/store/game_rows.hpp"
#include "members.hpp"
#include "secrets.hpp"

namespace mines::club {
namespace {

using store::Database;
using store::date_now;
using store::Transaction;

template <class... Values>
std::optional<std::string> text_from(Database* database, const std::string& sql,
                                     const Values&... values) {
    const std::vector<std::string> found = rows_of(
        database, [](const store::Query& row) { return row.bytes(0); }, sql, values...);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace

std::optional<std::string> Keys::recognise(const std::string& key) {
    std::optional<std::string> name =
        text_from(store_.reader(), "SELECT player FROM members WHERE key = ?", key);
    try {
        if (name) {
            store_.writer().run("UPDATE members SET last_seen = ? WHERE key = ?", date_now(), key);
        }
    } catch (const Fault&) { // A full disk is no reason to keep a member out.
    }
    return name;
}

bool Keys::is_banned(const std::string& key) {
    return text_from(store_.reader(), "SELECT key FROM banned WHERE key = ?", key).has_value();
}

bool Keys::sign_up(const std::string& key, const std::string& name) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    if (is_banned(key)) { // It may have waited at the door while it was being banned.
        throw Fault("club.banned");
    }
    if (!Members(store_).names_like(name).empty()) {
        return false;
    }
    database.run("INSERT OR IGNORE INTO members VALUES (?, ?, ?)", key, name, date_now());
    store::FormerNames::forget(database, name);
    transaction.commit();
    return true;
}

std::string Keys::offer_link(const std::string& player) {
    // Only a player's newest codes are kept, so that asking again and again cannot fill the disk.
    constexpr int most_codes = 5;
    std::string code = draw_link_code();
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    database.run("INSERT INTO links VALUES (?, ?, ?)", digest_of_code(code), player,
                 date_now() + Millis(std::chrono::days(1)).count());
    database.run(R"(DELETE FROM links WHERE until < ? OR digest IN
                    (SELECT digest FROM links WHERE player = ? ORDER BY until DESC LIMIT -1 OFFSET ?))",
                 date_now(), player, most_codes);
    transaction.commit();
    return code;
}

std::string Keys::offer_link_by_key(const std::string& key) {
    const std::optional<std::string> player = recognise(key);
    return offer_link(player ? *player : throw Fault("club.key_is_gone"));
}

std::optional<std::string> Keys::player_of_code(const std::string& typed) {
    return text_from(store_.reader(), "SELECT player FROM links WHERE digest = ? AND until >= ?",
                     digest_of_code(typed), date_now());
}

bool Keys::is_link_code(const std::string& typed) {
    return player_of_code(typed).has_value();
}

std::optional<std::string> Keys::link(const std::string& key, const std::string& typed) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    std::optional<std::string> player = is_banned(key) ? std::nullopt : player_of_code(typed);
    if (player) {
        database.run("DELETE FROM links WHERE digest = ?", digest_of_code(typed));
        database.run("INSERT OR REPLACE INTO members VALUES (?, ?, ?)", key, *player, date_now());
        transaction.commit();
    }
    return player;
}

void Keys::unlink(const std::string& player) {
    Database& database = store_.writer();
    Transaction transaction(database, Transaction::Kind::durable);
    database.run("DELETE FROM members WHERE player = ?", player);
    database.run("DELETE FROM links WHERE player = ?", player);
    // Someone who has no game yet keeps their name too.
    database.run("INSERT OR IGNORE INTO players VALUES (?, ?)", player, name_of(beginner));
    transaction.commit();
}

} // namespace mines::club
