#include "summary.hpp"

#include "mines/core/metrics.hpp"

namespace mines {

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

std::optional<Summary> best_in(std::span<const Summary> bests, const Contest& contest) {
    const auto best = std::ranges::find(bests, contest, &Summary::contest);
    return best == bests.end() ? std::nullopt : std::optional(*best);
}

} // namespace mines
