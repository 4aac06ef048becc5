#include "former_names.hpp"

#include "database.hpp"
#include "mines/core/random.hpp"

namespace mines::store {
namespace {

using std::chrono::system_clock;

std::int64_t hash_of(const std::string& name) {
    std::uint64_t hash = 0;
    for (const char byte : name) {
        hash = Random(hash + static_cast<unsigned char>(byte)).next();
    }
    return static_cast<std::int64_t>(hash);
}

std::int64_t microseconds_at(system_clock::time_point time) {
    return std::chrono::floor<std::chrono::microseconds>(time).time_since_epoch().count();
}

} // namespace

void FormerNames::note(Database& database, const std::string& from,
                       const std::optional<std::string>& to) {
    const system_clock::time_point now = system_clock::now();
    database.run("DELETE FROM former_names WHERE microseconds < ?",
                 microseconds_at(now - std::chrono::days(30)));
    database.run("UPDATE former_names SET player = ? WHERE player = ?", to, from);
    database.run("INSERT INTO former_names VALUES (?, ?, ?)", hash_of(from), microseconds_at(now),
                 to);
}

void FormerNames::forget(Database& database, const std::string& name) {
    database.run("DELETE FROM former_names WHERE hash = ? AND player IS NOT NULL", hash_of(name));
}

std::optional<std::string> FormerNames::now_of(Database& database, const std::string& name) const {
    Query row = database.query("SELECT player FROM former_names WHERE hash = ? AND microseconds "
                               "BETWEEN ? AND ? ORDER BY microseconds",
                               hash_of(name), microseconds_at(since_),
                               microseconds_at(system_clock::now()));
    if (!row.next()) {
        return name;
    }
    return row.is_null(0) ? std::nullopt : std::optional(row.bytes(0));
}

} // namespace mines::store
