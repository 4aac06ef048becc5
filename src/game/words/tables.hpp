#pragma once

#include "columns.hpp"
#include "game/records/statistics.hpp"
#include "titles.hpp"
#include "together/table/table.hpp"

#include <functional>

/// The records as lines of text, for the screens and the commands alike. Where the width is short,
/// the columns that matter least are left out.
namespace mines::words {

[[nodiscard]] constexpr Tone tone_of(Outcome outcome) {
    const Tone unless_won = outcome == Outcome::lost ? Tone::lost : Tone::muted;
    return outcome == Outcome::won ? Tone::won : unless_won;
}

[[nodiscard]] TableLines leaderboard_table(const Words& words, std::span<const Summary> leaders,
                                           int width);
[[nodiscard]] TableLines history_table(const Words& words, std::span<const Summary> games,
                                       std::vector<int>* widths = nullptr);
/// One contest's games. `restarts` gives the length of each run that its first game stands for.
[[nodiscard]] TableLines games_table(const Words& words, std::span<const Summary> games,
                                     const std::function<int(GameId)>& restarts, GameId best,
                                     std::string_view star, int width);
[[nodiscard]] TableLines statistics_table(const Words& words, std::span<const Statistics> levels,
                                          bool ascii);
[[nodiscard]] TableLines daily_table(const Words& words, std::span<const Summary> games, int width);
[[nodiscard]] TableLines rivals_table(const Words& words, std::span<const Rivalry> rivals,
                                      int width);
[[nodiscard]] TableLines players_table(const Words& words, std::span<const Member> players);

/// Each is empty if there is nobody to name.
[[nodiscard]] std::string online_text(const Words& words, std::span<const std::string> names);
[[nodiscard]] std::string best_text(const Words& words, std::string_view sentence,
                                    const std::optional<Summary>& best);

/// "41 starts, 9 finished, 4 won. Best 1:02.31, median 1:11."
[[nodiscard]] std::string day_summary(const Words& words, std::span<const Summary> games);
/// "120 games, 37 won (31%). Median 1:11."
[[nodiscard]] std::string games_summary(const Words& words, const Statistics& all);

/// What goes under the table of statistics.
[[nodiscard]] std::string about_times(const Words& words, std::span<const Statistics> levels);

} // namespace mines::words
