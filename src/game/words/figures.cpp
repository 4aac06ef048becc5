#include "figures.hpp"

#include "library/unicode/formatted.hpp"
#include "library/unicode/typed.hpp"

#include <cmath>

namespace mines::words {

namespace {

/// "1:02:03" with the hundredths, if there are any, or by ear "1 hour 2 minutes 3 seconds".
std::string time_text(const Words& words, Millis time, bool is_exact) {
    const auto all_seconds = time.count() / 1000;
    const auto hours = all_seconds / 3600;
    const auto minutes = all_seconds / 60 % 60;
    const auto seconds = all_seconds % 60;
    const auto hundredths = time.count() % 1000 / 10;
    if (!words.is_spoken()) {
        return (hours > 0 ? unicode::formatted("{}:{:02}:{:02}", hours, minutes, seconds)
                          : unicode::formatted("{}:{:02}", minutes, seconds)) +
               (is_exact ? unicode::formatted(".{:02}", hundredths) : "");
    }
    std::string last =
        seconds > 0 || all_seconds == 0 ? words.count("speech.seconds", seconds) : "";
    if (is_exact) {
        last = words("speech.seconds",
                     decimal(words, static_cast<double>(100 * seconds + hundredths) / 100, 2));
    }
    return joined(std::array{hours > 0 ? words.count("speech.hours", hours) : "",
                             minutes > 0 ? words.count("speech.minutes", minutes) : "", last},
                  " ");
}

std::optional<double> cut_to_hundredths(std::optional<double> value) {
    constexpr double slack = 1e-9; // In binary, 0.29 times 100 is just under 29.
    return value ? std::optional(std::floor(*value * 100 + slack) / 100) : std::nullopt;
}

} // namespace

std::string clock_time(const Words& words, Millis time) {
    return time_text(words, time, false);
}

std::string exact_time(const Words& words, Millis time) {
    return time_text(words, time, true);
}

std::string decimal(const Words& words, std::optional<double> value, int places) {
    std::string written = value ? unicode::formatted("{:.{}f}", *value, places) : "-";
    const std::size_t point = written.find('.');
    if (!words.is_spoken() || point == std::string::npos) {
        return written;
    }
    // A Chinese voice skips the point, and would read the digits after it as one number.
    return std::string(
        unicode::trimmed(words("speech.decimal", written.substr(0, point),
                               written.substr(point + 1, 1), written.substr(point + 2))));
}

std::string percent(const Words& words, std::optional<double> share, int places) {
    return share ? words("speech.percent", decimal(words, *share * 100, places)) : "-";
}

std::string cut_percent(const Words& words, std::optional<double> share) {
    return percent(words, cut_to_hundredths(share));
}

std::string speed_text(const Words& words, std::optional<double> bbbv_per_second) {
    return decimal(words, cut_to_hundredths(bbbv_per_second), 2);
}

std::string dimensions_text(const Words& words, Level level) {
    return words.is_spoken()
               ? shaped_title(words, level.size.shape,
                              words("speech.level", level.size.width, level.size.height,
                                    words.count("proof.mines", level.mines)))
               : dimensions_of(level);
}

std::string level_title(const Words& words, Level level) {
    const std::optional<int> difficulty = difficulty_of(level);
    if (!difficulty) {
        return level == world_beginner ? words("level.world_beginner")
                                       : dimensions_text(words, level);
    }
    return shaped_title(words, level.size.shape,
                        words("level." + name_of(standard_levels[*difficulty])));
}

std::string shaped_title(const Words& words, Shape shape, const std::string& title) {
    return shape == Shape::square ? title : words("level." + std::string(name_of(shape)), title);
}

std::string shape_rule(const Words& words, Shape shape) {
    return shape == Shape::square ? "" : words("shape." + std::string(name_of(shape)));
}

std::string step_text(const Words& words, const Entry& entry) {
    constexpr std::array verbs{"step.reveal", "step.flag", "step.chord"};
    return entry.is_move() ? words(verbs[static_cast<std::size_t>(entry.move.verb)],
                                   cell_text(words, entry.move.at))
                           : words("step.undo");
}

std::string cell_text(const Words& words, Position at) {
    return words("step.cell", at.row + 1, at.column + 1);
}

std::string outcome_text(const Words& words, Outcome outcome) {
    return words("outcome." + std::string(name_of(outcome)));
}

std::string headline(const Words& words, const Result& result) {
    return words(result.status == Status::won ? "result.won" : "result.lost",
                 exact_time(words, result.time));
}

std::string new_best(const Words& words, Millis time, std::optional<Millis> old_best) {
    if (!old_best) {
        return words("result.first_best");
    }
    return words("result.new_best",
                 decimal(words, std::chrono::duration<double>(*old_best - time).count(), 2));
}

std::vector<std::string> result_figures(const Words& words, const Result& result,
                                        int fewest_clicks) {
    const Metrics& metrics = result.metrics;
    const std::optional<Millis> estimate = result.estimated_time();
    return {
        result.status == Status::won ? words("result.bbbv", metrics.bbbv)
                                     : words("result.bbbv_part", metrics.solved_bbbv, metrics.bbbv),
        words("result.speed", speed_text(words, result.bbbv_per_second())),
        words.count("result.clicks", result.clicks.total()),
        words("result.efficiency", cut_percent(words, result.efficiency())),
        fewest_clicks > 0 ? words.count("result.possible", fewest_clicks) : "",
        result.zini ? words("result.zini", *result.zini) : "",
        estimate && result.status != Status::won
            ? words("result.estimate", clock_time(words, *estimate))
            : "",
    };
}

std::string result_line(const Words& words, const Result& result, int fewest_clicks) {
    return words("line.result", headline(words, result),
                 words.list(result_figures(words, result, fewest_clicks)));
}

} // namespace mines::words
