#pragma once

#include "database.hpp"
#include "store.hpp"

/// The rows that every kind of game has. The caller holds the transaction.
namespace mines::store {

[[nodiscard]] std::int64_t date_now();

/// Reads a time, or a date as the time since 1970. No sum of a few of them can overflow.
[[nodiscard]] inline Millis time_in(const Query& row, int column) {
    constexpr Millis longest = std::chrono::years(200);
    return std::clamp(row.get<Millis>(column), Millis{}, longest);
}

/// Adds the row for a new game. A daily ranks only if it is the player's first try and they have
/// not seen the board. That is checked here, since two terminals may begin a try at once.
[[nodiscard]] Claim insert_game(Database& database, const std::string& player,
                                const Recording& recording);

/// Stores the entries that `claim` does not have yet, and the layout if it is new or has moved.
void append_log(Database& database, Claim& claim, const Recording& recording);

/// The game's clicks that changed nothing, those off the board too. Nothing for a board so large
/// that playing it through would hold up a save.
[[nodiscard]] std::optional<int> wasted_if_quick(const Recording& recording);
[[nodiscard]] int useful_clicks(const Recording& recording);

inline constexpr std::size_t games_deleted_at_once = 50; ///< Keeps each write lock short.
void delete_game(Database& database, const std::string& player, GameId id);

/// Throws a Fault if its rows are damaged.
[[nodiscard]] std::optional<SavedGame> load_game(Database& database, GameId id);

} // namespace mines::store
