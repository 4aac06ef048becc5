#pragma once

#include "mines/core/recording.hpp"
#include "tables.hpp"
#include "together/table/table.hpp"

/// Matches in words, for the full screen and line mode alike.
namespace mines::words {

/// "Race, Expert".
[[nodiscard]] std::string terms_title(const Words& words, const Terms& terms,
                                      bool is_practice = false);

/// What was played, whether alone or in a match.
[[nodiscard]] std::string recording_title(const Words& words, const Recording& game);

/// "ada", "Bot 2" or "ada's ghost". A name takes at most that many columns.
[[nodiscard]] std::string player_title(const Words& words, const Player& player, int columns);
/// The name of the table's leader, which names the table in a list. The table must have a player.
[[nodiscard]] std::string leader_title(const Words& words, const Table& table);
/// As `player_title`, but "You" for the reader's own seat.
[[nodiscard]] std::string seat_title(const Words& words, const Table& table, int seat, int columns);

/// "away", "frozen 3 s", a finishing time, or nothing.
[[nodiscard]] std::string seat_status(const Words& words, const Table& table, int seat,
                                      Millis clock);

struct MatchResult {
    std::string headline; ///< For a player it begins "You won" or "You lost".
    std::string reason;   ///< A sentence that says why, or empty.
};

/// The match must be decided.
[[nodiscard]] MatchResult match_result(const Words& words, const Table& table);

/// "Wins: You (2), ada (1)".
[[nodiscard]] std::string running_score(const Words& words, const Table& table);

} // namespace mines::words
