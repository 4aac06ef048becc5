#pragma once

#include "game/records/summary.hpp"
#include "words.hpp"

/// What games, leaderboards and days are called.
namespace mines::words {

/// "Expert, no-guess".
[[nodiscard]] std::string contest_title(const Words& words, const Contest& contest);
/// The title of a row of statistics, where all the dailies are one.
[[nodiscard]] std::string part_title(const Words& words, const Contest& contest);
/// A finished daily in one line that gives nothing of the board away. Pass place 0 if it has none.
[[nodiscard]] std::string daily_line(const Words& words, const Summary& game, int place,
                                     int players, int streak);

/// "practice", "interrupted" and so on.
[[nodiscard]] std::string unranked_title(const Words& words, Unranked reason);
/// A sentence on why a solo game has no place. It is empty for a ranked game.
[[nodiscard]] std::string unranked_text(const Words& words, Unranked reason, Origin origin);

/// The value of the Guessing switch: "allowed", "never, Hard" or "fair".
[[nodiscard]] std::string dealing_title(const Words& words, Dealing dealing);
/// "3 needed guesses" for a game of fair guesses, and nothing for any other.
[[nodiscard]] std::string needed_guesses_text(const Words& words, const Recording& game);

/// "Hard", or "any" where no grade was asked for.
[[nodiscard]] std::string grade_title(const Words& words, Dealing dealing);
/// A sentence on what this way of dealing means, such as the reasoning that a grade requires.
[[nodiscard]] std::string grade_text(const Words& words, Dealing dealing);
/// "This board is Hard." For `Dealing::plain`, that it needs a guess.
[[nodiscard]] std::string board_grade_text(const Words& words, Dealing grade);
/// Says that no board was found for the rules that were asked for, and what could be dealt instead.
[[nodiscard]] std::string offer_text(const Words& words, const Rules& asked,
                                     const std::optional<Rules>& offer);

/// "2026-03-14", in the player's zone.
[[nodiscard]] std::string date_text(const Words& words, Date date);
/// "21:42" for a time of today, and otherwise the date.
[[nodiscard]] std::string when_text(const Words& words, Date date);
[[nodiscard]] bool is_today(Date date);
/// Like `date_text`, for a day that is given as YYYYMMDD.
[[nodiscard]] std::string day_title(const Words& words, int day);
/// "2026-03-14T09:26:53Z".
[[nodiscard]] std::string timestamp(Date date);
/// "2026-03-14" from YYYYMMDD, for JSON and other text that is never spoken.
[[nodiscard]] std::string day_text(int day);

} // namespace mines::words
