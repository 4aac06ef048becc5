#include "statistics.hpp"

namespace mines {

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
    if (time > Millis{}) {
        best_speed =
            std::max(best_speed.value_or(0), bbbv / std::chrono::duration<double>(time).count());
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
