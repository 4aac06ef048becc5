#include "figures.hpp"

#include "library/unicode/formatted.hpp"

#include <cmath>

namespace mines::words {

std::string clock_time(Millis time) {
    const auto seconds = time.count() / 1000;
    if (seconds >= 3600) {
        return unicode::formatted("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60,
                                  seconds % 60);
    }
    return unicode::formatted("{}:{:02}", seconds / 60, seconds % 60);
}

std::string exact_time(Millis time) {
    return unicode::formatted("{}.{:02}", clock_time(time), time.count() % 1000 / 10);
}

std::string decimal(std::optional<double> value, int places) {
    return value ? unicode::formatted("{:.{}f}", *value, places) : "-";
}

std::string percent(std::optional<double> share, int places) {
    return share ? decimal(*share * 100, places) + '%' : "-";
}

std::string cleared_text(std::optional<double> share) {
    return percent(share ? std::optional(std::floor(*share * 100) / 100) : std::nullopt);
}

std::string level_title(const Words& words, Level level) {
    const std::optional<int> difficulty = difficulty_of(level);
    if (!difficulty) {
        return dimensions_of(level);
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

std::string headline(const Words& words, const Result& result) {
    return words(result.status == Status::won ? "result.won" : "result.lost",
                 exact_time(result.time));
}

std::string new_best(const Words& words, Millis time, std::optional<Millis> old_best) {
    if (!old_best) {
        return words("result.first_best");
    }
    return words("result.new_best",
                 decimal(std::chrono::duration<double>(*old_best - time).count(), 2));
}

std::vector<std::string> result_figures(const Words& words, const Result& result) {
    const Metrics& metrics = result.metrics;
    const std::optional<Millis> estimate = result.estimated_time();
    return {
        result.status == Status::won ? words("result.bbbv", metrics.bbbv)
                                     : words("result.bbbv_part", metrics.solved_bbbv, metrics.bbbv),
        words("result.speed", decimal(result.bbbv_per_second(), 2)),
        words.count("result.clicks", result.clicks.total()),
        words("result.efficiency", percent(result.efficiency())),
        result.zini ? words("result.zini", *result.zini) : "",
        estimate && result.status != Status::won ? words("result.estimate", clock_time(*estimate))
                                                 : "",
    };
}

std::string result_line(const Words& words, const Result& result) {
    return words("line.result", headline(words, result), words.list(result_figures(words, result)));
}

} // namespace mines::words
