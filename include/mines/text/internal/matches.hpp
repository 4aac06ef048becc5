#pragma once

#include "mines/match/internal/table.hpp"
#include "mines/text/tables.hpp"

/// Matches in words, for the full screen and line mode alike.
namespace mines::text {

/// "Race, Expert".
[[nodiscard]] std::string terms_title(const Words& words, const match::Terms& terms,
                                      bool is_practice = false);

/// "ada", "Bot 2" or "ada's ghost". A name takes at most that many columns.
[[nodiscard]] std::string player_title(const Words& words, const match::Player& player,
                                       int columns);
/// The same, but "You" for the reader's own seat.
[[nodiscard]] std::string seat_title(const Words& words, const match::Table& table, int seat,
                                     int columns);

/// "away", "frozen 3 s", a finishing time, or nothing.
[[nodiscard]] std::string seat_status(const Words& words, const match::Table& table, int seat,
                                      Millis clock);

struct Verdict {
    std::string headline; ///< For a player it begins "You won" or "You lost".
    std::string reason;   ///< A sentence, or nothing.
};

/// Only for a match that is decided.
[[nodiscard]] Verdict verdict_of(const Words& words, const match::Table& table);

/// "Wins: You (2), ada (1)".
[[nodiscard]] std::string running_score(const Words& words, const match::Table& table);

[[nodiscard]] Table rivals_table(const Words& words, std::span<const match::Rivalry> rivals,
                                 int width);

} // namespace mines::text
