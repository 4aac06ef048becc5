#include "database.hpp"
#include "mines/store/store.hpp"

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

} // namespace mines::store
