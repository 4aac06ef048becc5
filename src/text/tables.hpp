#pragma once

#include "model/records.hpp"
#include "words.hpp"

/// The records as lines of text, for the screens and the commands alike.
namespace mines::text {

/// Columns line up whatever the width of their characters. The first line holds the headings.
using TableLines = std::vector<std::string>;

[[nodiscard]] TableLines leaderboard_table(const Words& words, std::span<const Summary> leaders);
[[nodiscard]] TableLines history_table(const Words& words, std::span<const Summary> games);
[[nodiscard]] TableLines statistics_table(const Words& words, std::span<const Statistics> levels,
                                          bool ascii);

/// The same within a width. The columns that matter least are left out.
[[nodiscard]] TableLines leaderboard_table(const Words& words, std::span<const Summary> leaders,
                                           int width);
[[nodiscard]] TableLines history_table(const Words& words, std::span<const Summary> games,
                                       int width);
[[nodiscard]] TableLines statistics_table(const Words& words, std::span<const Statistics> levels,
                                          bool ascii, int width);

/// One page of a long history. No column is narrower than in `widths`, which it brings up to date.
[[nodiscard]] TableLines history_table(const Words& words, std::span<const Summary> games,
                                       std::vector<int>& widths);

/// The rows of the table of statistics: each level's parts, or the level itself if it has none.
[[nodiscard]] std::vector<Statistics> parts_of(std::span<const Statistics> levels);
[[nodiscard]] std::string part_title(const Words& words, const Contest& contest);

[[nodiscard]] TableLines daily_table(const Words& words, std::span<const Summary> games, int width);
/// A finished daily in one line, which tells nothing of its board. Practice has place 0.
[[nodiscard]] std::string daily_line(const Words& words, const Summary& game, int place,
                                     int players, int streak);

/// "2026-03-14", in the player's zone.
[[nodiscard]] std::string date_text(Date date);

/// "Expert, no-guess".
[[nodiscard]] std::string contest_title(const Words& words, const Contest& contest);

/// "2026-03-14T09:26:53Z".
[[nodiscard]] std::string timestamp(Date date);
/// "2026-03-14", from YYYYMMDD.
[[nodiscard]] std::string day_text(int day);

} // namespace mines::text
