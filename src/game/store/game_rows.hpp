#pragma once

#include "database.hpp"
#include "store.hpp"

/// The rows that every kind of game has. The caller holds the transaction.
namespace mines::store {

[[nodiscard]] std::int64_t date_now();

/// Adds the row for a new game. A daily ranks only if it is the player's first try and they have
/// not seen the board. That is checked here, since two terminals may begin a try at once.
[[nodiscard]] Claim insert_game(Database& database, const std::string& player,
                                const Recording& recording);

/// Adds the layout and the entries that `claim` does not have yet.
void append_log(Database& database, Claim& claim, const Recording& recording);

inline constexpr std::size_t games_deleted_at_once = 50; ///< Keeps each write lock short.
void delete_game(Database& database, const std::string& player, GameId id);

/// Throws a Fault if its rows are damaged.
[[nodiscard]] std::optional<SavedGame> load_game(Database& database, GameId id);

} // namespace mines::store
