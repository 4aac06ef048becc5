#pragma once

#include "mines/solver/pattern.hpp"
#include "store/learning.hpp"

/// How a player's games at one level have gone. Imported games show speed and blunders, but people
/// keep mostly their wins, so those never count toward winning or losing.
namespace mines::learn {

enum class Measure : std::uint8_t { time, speed, efficiency, win_rate, blunders };

inline constexpr std::array all_measures{Measure::time, Measure::speed, Measure::efficiency,
                                         Measure::win_rate, Measure::blunders};

struct Sample {
    Date date;
    double value;
};

/// One for each game that has this measure, oldest first. A win rate is that of the last twenty.
[[nodiscard]] std::vector<Sample> samples_of(Measure measure,
                                             std::span<const store::GameFigures> games);

struct ProgressFigures {
    std::optional<double> best_speed;
    std::map<int, Millis> best_time_by_bbbv;
    int mastery = 0;
    int wins_without_flags = 0;
    std::array<int, 4> losses{}; ///< The number of games for each value of Loss.
    int unjudged = 0;
};

[[nodiscard]] ProgressFigures progress_in(std::span<const store::GameFigures> games);

/// What to work on.
struct Advice {
    enum class Kind : std::uint8_t { play_more, pattern, guessing, efficiency, speed };
    Kind kind = Kind::play_more;
    std::optional<solver::Pattern> pattern;
};

/// From the latest games, and the count of recent blunders by pattern.
[[nodiscard]] Advice advice_from(std::span<const store::GameFigures> games,
                                 const std::map<std::string, int>& blunders);

} // namespace mines::learn
