#pragma once

#include "library/core/outcome.hpp"
#include "mines/core/metrics.hpp"
#include "words.hpp"

/// Times, levels and results in words. Where the words are spoken, each figure is spelled as it is
/// said, such as "9.42 seconds".
namespace mines::words {

/// "0:09", "12:03" or "1:02:03".
[[nodiscard]] std::string clock_time(const Words& words, Millis time);
/// "0:09.42".
[[nodiscard]] std::string exact_time(const Words& words, Millis time);
/// Returns "-" if there is no value, as `percent` does.
[[nodiscard]] std::string decimal(const Words& words, std::optional<double> value, int places);
[[nodiscard]] std::string percent(const Words& words, std::optional<double> share, int places = 0);

/// These two are cut and not rounded, so that nothing reads 100% or 3.00 that fell short of it.
[[nodiscard]] std::string cut_percent(const Words& words, std::optional<double> share);
[[nodiscard]] std::string speed_text(const Words& words, std::optional<double> bbbv_per_second);

/// "20x20/50", even for a level that has a name.
[[nodiscard]] std::string dimensions_text(const Words& words, Level level);
/// "Expert", "Hex Expert" or "20x20/50".
[[nodiscard]] std::string level_title(const Words& words, Level level);
/// Puts the shape before a title, as in "Hex Custom board". A square board's title is unchanged.
[[nodiscard]] std::string shaped_title(const Words& words, Shape shape, const std::string& title);
/// Which cells touch, in a sentence. Empty for squares.
[[nodiscard]] std::string shape_rule(const Words& words, Shape shape);

/// "reveal row 3, column 5", or "undo".
[[nodiscard]] std::string step_text(const Words& words, const Entry& entry);
[[nodiscard]] std::string cell_text(const Words& words, Position at);

/// "You won in 0:09.42".
[[nodiscard]] std::string outcome_text(const Words& words, Outcome outcome);
[[nodiscard]] std::string headline(const Words& words, const Result& result);
[[nodiscard]] std::string new_best(const Words& words, Millis time, std::optional<Millis> old_best);
/// 3BV, 3BV/s, clicks, efficiency, the fewest clicks if they are known, ZiNi and estimated time,
/// to be joined by the caller.
[[nodiscard]] std::vector<std::string> result_figures(const Words& words, const Result& result,
                                                      int fewest_clicks = 0);

/// "You won in 0:09.42. 3BV 12, ...", as line mode ends a game.
[[nodiscard]] std::string result_line(const Words& words, const Result& result,
                                      int fewest_clicks = 0);

} // namespace mines::words
