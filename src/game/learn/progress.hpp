#pragma once

#include "game/store/learning.hpp"

/// How a player's games at one level have gone. Imported games show speed and blunders, but people
/// keep mostly their wins, so those never count toward winning or losing.
namespace mines::learn {

enum class Measure : std::uint8_t { time, speed, efficiency, win_rate, mistakes };

inline constexpr std::array all_measures{Measure::time, Measure::speed, Measure::efficiency,
                                         Measure::win_rate, Measure::mistakes};

struct Sample {
    Date date;
    double value;
    GameId game = 0;
};

/// One sample for each game that has this measure, oldest first. Win rates cover 20 games each.
[[nodiscard]] std::vector<Sample> samples_of(Measure measure,
                                             std::span<const store::GameFigures> games);

struct ProgressFigures {
    std::optional<double> best_speed;
    std::map<int, store::GameFigures> best_by_bbbv;
    std::optional<int> mastery;            ///< The most wins in 100 games in a row, imports aside.
    std::optional<int> wins_without_flags; ///< Absent until the player has a win.
    std::array<int, 5> losses{};           ///< The number of games for each value of Loss.
    int unjudged = 0;
};

[[nodiscard]] ProgressFigures progress_in(std::span<const store::GameFigures> games);

} // namespace mines::learn
