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
[[nodiscard]] std::vector<Sample> samples_of(Measure measure, Level level,
                                             std::span<const GameFigures> games);

/// The last 50 games that were no restart, oldest first. All advice is judged from these.
[[nodiscard]] std::vector<GameFigures> latest_under_way(Level level,
                                                        std::span<const GameFigures> games);

struct ProgressFigures {
    std::array<int, 5> losses{}; ///< The number of games for each value of Loss, restarts aside.
    int unjudged = 0;
};

[[nodiscard]] ProgressFigures progress_in(Level level, std::span<const GameFigures> games);

} // namespace mines::learn
