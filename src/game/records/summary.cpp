#include "summary.hpp"

#include "mines/core/metrics.hpp"

namespace mines {

std::string_view name_of(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"unfinished", "won", "lost", "abandoned"};
    return names.at(static_cast<std::size_t>(outcome));
}

Outcome outcome_of(Status status) {
    if (status == Status::playing) {
        return Outcome::unfinished;
    }
    return status == Status::won ? Outcome::won : Outcome::lost;
}

Contest contest_of(const Recording& recording) {
    const Rules& rules = recording.rules;
    return {recording.day, rules.level, rules.first_click, rules.dealing};
}

std::optional<double> Summary::cleared() const {
    const int safe = std::max(1, contest.level.size.area() - contest.level.mines);
    if (opened) {
        return static_cast<double>(*opened) / safe;
    }
    return outcome == Outcome::won ? std::optional(1.0) : std::nullopt;
}

std::optional<double> Summary::bbbv_per_second() const {
    const std::optional<int> solved =
        outcome == Outcome::won && mode == Mode::solo ? bbbv : solved_bbbv;
    return solved ? Result{.time = time, .metrics = {.solved_bbbv = *solved}}.bbbv_per_second()
                  : std::nullopt;
}

} // namespace mines
