#include "mines/core/records.hpp"

namespace mines {

std::string_view name_of(Outcome outcome) {
    constexpr std::array<std::string_view, 4> names{"unfinished", "won", "lost", "abandoned"};
    return names.at(static_cast<std::size_t>(outcome));
}

Contest contest_of(const Recording& recording) {
    const Rules& rules = recording.rules;
    return {recording.day, rules.level, rules.first_click, rules.no_guess};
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
