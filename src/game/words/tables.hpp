#pragma once

#include "game/records/statistics.hpp"
#include "titles.hpp"
#include "together/table/table.hpp"

/// The records as lines of text, for the screens and the commands alike. Where the width is short,
/// the columns that matter least are left out.
namespace mines::words {

/// Columns line up whatever the width of their characters. The first line holds the headings.
using TableLines = std::vector<std::string>;

inline constexpr int any_width = 1000;

[[nodiscard]] TableLines leaderboard_table(const Words& words, std::span<const Summary> leaders,
                                           int width = any_width);
/// For one page of a long history, no column is narrower than in `widths`, which is updated.
[[nodiscard]] TableLines history_table(const Words& words, std::span<const Summary> games,
                                       int width = any_width, std::vector<int>* widths = nullptr);
[[nodiscard]] TableLines statistics_table(const Words& words, std::span<const Statistics> levels,
                                          bool ascii, int width = any_width);
[[nodiscard]] TableLines daily_table(const Words& words, std::span<const Summary> games, int width);
[[nodiscard]] TableLines rivals_table(const Words& words, std::span<const Rivalry> rivals,
                                      int width = any_width);
[[nodiscard]] TableLines players_table(const Words& words, std::span<const Member> players);

/// Each is empty if there is nobody to name.
[[nodiscard]] std::string online_text(const Words& words, std::span<const std::string> names);
[[nodiscard]] std::string best_text(const Words& words, std::string_view sentence,
                                    const std::optional<Summary>& best);

/// The rows of the table of statistics: each level's parts, or the level itself if it has none.
[[nodiscard]] std::vector<Statistics> parts_of(std::span<const Statistics> levels);

/// What goes under the table of statistics.
[[nodiscard]] std::string about_times(const Words& words, std::span<const Statistics> levels);

} // namespace mines::words
