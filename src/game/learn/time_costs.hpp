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
    double seconds; ///< In a game, beyond the player's pace on what one number shows.
    double moves;   ///< In a game.
};

struct TimeCosts {
    int games = 0;               ///< Those with enough moves to count.
    std::vector<TimeCost> costs; ///< The largest first. Only those that chance does not explain.
};

/// For games of one level.
[[nodiscard]] TimeCosts time_costs_of(std::span<const Recording> games,
                                      const std::atomic<bool>* stop = nullptr);

/// The latest of those games.
[[nodiscard]] std::vector<Recording> games_to_time(store::Profile& profile,
                                                   std::span<const store::GameFigures> games);
/// The same for the level that the player ended a game on last.
[[nodiscard]] std::vector<Recording> games_to_time(store::Profile& profile);

} // namespace mines::learn
