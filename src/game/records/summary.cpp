#include "summary.hpp"

#include "mines/core/metrics.hpp"

namespace mines {

Contest contest_of(const Recording& recording) {
    const Rules& rules = recording.rules;
    return {recording.day, rules.level, rules.first_click, rules.dealing};
}

int day_of(std::chrono::system_clock::time_point time) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
    return static_cast<int>(date.year()) * 10000 +
           static_cast<int>(static_cast<unsigned>(date.month()) * 100 +
                            static_cast<unsigned>(date.day()));
}

Date present() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

int today() {
    return day_of(present());
}

bool is_restart(Level level, Outcome outcome, int clicks, Millis time) {
    const int few_clicks = std::min(level.mines / 5, 20);
    if (outcome == Outcome::lost) {
        return clicks <= few_clicks && time < std::chrono::seconds(10);
    }
    return outcome != Outcome::won && clicks <= std::max(few_clicks, 3);
}

std::optional<double> Summary::cleared() const {
    const int safe = std::max(1, contest.level.size.area() - contest.level.mines);
    if (opened) {
        return static_cast<double>(*opened) / safe;
    }
    return outcome == Outcome::won ? std::optional(1.0) : std::nullopt;
}

std::optional<double> Summary::bbbv_per_second() const {
    return solved_bbbv
               ? Result{.time = time, .metrics = {.solved_bbbv = *solved_bbbv}}.bbbv_per_second()
               : std::nullopt;
}

std::optional<double> Summary::efficiency() const {
    return solved_bbbv
               ? Result{.metrics = {.solved_bbbv = *solved_bbbv}, .clicks = {clicks}}.efficiency()
               : std::nullopt;
}

} // namespace mines
