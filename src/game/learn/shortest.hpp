#pragma once

#include "library/solver/shortest_way.hpp"
#include "mines/core/recording.hpp"

namespace mines::learn {

/// The shortest way that can be found through a game's board, as a game to watch at an easy pace.
/// Its log is empty if the board is too large.
[[nodiscard]] inline Recording shortest_way_through(const Recording& game,
                                                    const std::atomic<bool>* stop = nullptr) {
    constexpr Millis pace{500};
    Recording way = recording_of(*game.layout);
    way.rules = {game.rules.level, game.rules.first_click, false, game.rules.dealing};
    for (Move move :
         solver::shortest_way(*game.layout, solver::Budget(solver::Budget::in_play, stop))) {
        move.elapsed = pace * std::ssize(way.log);
        way.log.push_back({.move = move});
    }
    way.clicks = clicks_in(way.log);
    return way;
}

} // namespace mines::learn
