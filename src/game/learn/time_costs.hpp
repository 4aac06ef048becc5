#pragma once

#include "game/store/learning.hpp"
#include "game/store/profile.hpp"
#include "mines/solver/pattern.hpp"

#include <atomic>

/// Where a player's time goes. docs/learning.md has the method.
namespace mines::learn {

inline constexpr int least_games_to_time = 10;
inline constexpr int most_games_to_time = 50;

struct TimeCost {
    solver::Pattern pattern;
    double seconds; ///< Extra time per game, compared with moves that one number proves.
    double moves;   ///< How many moves per game need the pattern.
};

struct TimeCosts {
    int games = 0;               ///< The games that had enough moves to count.
    std::vector<TimeCost> costs; ///< Largest first, without those that could be chance.
};

/// All the games must be of one level.
[[nodiscard]] TimeCosts time_costs_of(std::span<const Recording> games,
                                      const std::atomic<bool>* stop = nullptr);

/// Loads the latest of `games`, up to `most_games_to_time`.
[[nodiscard]] std::vector<Recording> games_to_time(store::Profile& profile,
                                                   std::span<const store::GameFigures> games);
/// Loads the latest games from the contest in which the player last ended a solo game.
[[nodiscard]] std::vector<Recording> games_to_time(store::Profile& profile);

} // namespace mines::learn
