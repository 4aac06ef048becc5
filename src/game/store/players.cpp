#include "database.hpp"
#include "guest_settings.hpp"

namespace mines::store {

void Store::remember_level(const std::string& player, Level level) {
    writer().run("INSERT OR REPLACE INTO players (player, last_level) VALUES (?, ?)", player,
                 name_of(level));
}

std::optional<Level> Store::last_level(const std::string& player) {
    Database* const database = reader();
    if (database == nullptr) {
        return std::nullopt;
    }
    Query row = database->query("SELECT last_level FROM players WHERE player = ?", player);
    return row.next() ? std::optional(parse_level(row.bytes(0))) : std::nullopt;
}

void Store::note_daily_seen(const std::string& player, int day) {
    Database& database = writer();
    Transaction transaction(database, Transaction::Kind::durable);
    database.run("INSERT OR IGNORE INTO dailies_seen VALUES (?, ?)", player, day);
    database.run(
        "UPDATE games SET unranked = ?, origin = ? WHERE player = ? AND day = ? AND day > 0 "
        "AND playable",
        Unranked::practice, Origin::retried, player, day);
    transaction.commit();
}

bool Store::has_seen_daily(const std::string& player, int day) {
    Database* const database = reader();
    return database != nullptr &&
           database->number("SELECT 1 FROM dailies_seen WHERE player = ? AND day = ?", player, day);
}

void GuestSettings::keep(const GuestSetting& setting) {
    store_.writer().run("INSERT OR REPLACE INTO guest_settings VALUES (?, ?, ?, ?)", player_,
                        setting.is_key, setting.name, setting.value);
}

std::vector<GuestSetting> GuestSettings::all() {
    return rows_of(
        store_.reader(),
        [](const Query& row) {
            return GuestSetting{row.get<bool>(0), row.bytes(1), row.bytes(2)};
        },
        "SELECT is_key, name, value FROM guest_settings WHERE player = ?", player_);
}

std::string Store::own_name_now(const std::string& player) {
    Database* const database = reader();
    const auto name = database == nullptr ? player : own_names_.now_of(*database, player);
    return name ? *name : throw Fault("club.removed");
}

void Store::follow_name(std::string& player) {
    if (std::string name = own_name_now(player); name != player) {
        player = std::move(name);
        own_names_ = {}; // What became of the new name before was another player's doing.
    }
}

/// A second seat is "NAME #2".
std::string Store::seat_name_now(const std::string& seat) {
    const std::size_t number = std::min(seat.rfind(" #"), seat.size());
    const auto now_of = [&](const std::string& name) {
        return seat_names_.now_of(writer(), name).value_or(name);
    };
    const std::string whole = now_of(seat);
    return whole != seat ? whole : now_of(seat.substr(0, number)) + seat.substr(number);
}

} // namespace mines::store
