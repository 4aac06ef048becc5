#pragma once

#include "game/store/learning.hpp"
#include "game/store/profile.hpp"
#include "mines/solver/pattern.hpp"

#include <atomic>

/// Where a player's time goes. docs/learning.md has the method.
namespace mines::learn {

inline constexpr int least_games_to_time = 10;

struct TimeCost {
    enum class Cause : std::uint8_t {
        pattern,       ///< Moves that need `pattern` take longer than those that one number proves.
        wasted_clicks, ///< Clicks that changed nothing.
        pauses,        ///< Long waits before moves that one number proves, travel included.
        spare_flags,   ///< Flags that no chord ever used.
    };
    Cause cause = Cause::pattern;
    std::optional<solver::Pattern> pattern;
    double seconds = 0; ///< Per game.
    double moves = 0;   ///< Per game.
};

struct TimeCosts {
    int games = 0;               ///< The games that had enough moves to count.
    std::vector<TimeCost> costs; ///< Largest first, without those that could be chance.
};

/// All the games must be of one level.
[[nodiscard]] TimeCosts time_costs_of(std::span<const Recording> games,
                                      const std::atomic<bool>* stop = nullptr);

/// Loads the games, the newest first, as far as memory allows.
[[nodiscard]] std::vector<Recording> games_to_time(store::Profile& profile,
                                                   std::span<const GameFigures> games);
/// Loads the latest games that got under way, from the contest that `latest_contest` gives.
[[nodiscard]] std::vector<Recording> games_to_time(store::Profile& profile);

/// The contest of the player's last solo game that got under way, or else of their last game.
[[nodiscard]] std::optional<Contest> latest_contest(store::Profile& profile);

} // namespace mines::learn
