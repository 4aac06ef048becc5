#include "records.hpp"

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

void Statistics::add(Outcome outcome, bool ranked, Millis time) {
    const bool won = outcome == Outcome::won;
    ++games;
    wins += won ? 1 : 0;
    streak = won ? streak + 1 : 0;
    longest_streak = std::max(longest_streak, streak);
    if (won && ranked) {
        times.push_back(time);
    }
    (latest_wins <<= 1)[0] = won;
    if (won && mastery < std::min(wins, static_cast<int>(latest_wins.size()))) {
        mastery = std::max(mastery, static_cast<int>(latest_wins.count()));
    }
}

void Statistics::add_speed(int bbbv, Millis time) {
    best_speed = std::max(best_speed,
                          Result{.time = time, .metrics = {.solved_bbbv = bbbv}}.bbbv_per_second());
}

std::optional<double> Statistics::win_rate() const {
    return games == 0 ? std::nullopt : std::optional(static_cast<double>(wins) / games);
}

std::optional<Millis> Statistics::best() const {
    return times.empty() ? std::nullopt : std::optional(std::ranges::min(times));
}

std::optional<Millis> Statistics::median() const {
    if (times.empty()) {
        return std::nullopt;
    }
    std::vector<Millis> sorted = times;
    const auto upper = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, upper);
    return sorted.size() % 2 == 1 ? *upper
                                  : (*upper + *std::max_element(sorted.begin(), upper)) / 2;
}

std::span<const Millis> Statistics::recent() const {
    return std::span(times).last(std::min<std::size_t>(times.size(), 12));
}

} // namespace mines
