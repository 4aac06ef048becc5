#pragma once

#include "mines/core/playback.hpp"
#include "time_costs.hpp"

#include <map>

namespace mines::learn {

/// The time that goes on habits in one game, whatever patterns are on its board.
class Habits {
public:
    /// Takes the playback's next step, which must be a move, and the seconds that led up to it.
    void watch(const Playback& playback, double seconds, bool is_simplest);

    /// The mean cost of each habit in these games, without those that cost next to nothing. Each
    /// game must have had one of the simplest moves.
    [[nodiscard]] static std::vector<TimeCost> costs_of(std::span<const Habits> games);

private:
    struct Click {
        double seconds;
        bool is_simplest;
        std::optional<TimeCost::Cause> waste;
    };

    std::vector<Click> clicks_;
    std::map<Position, std::size_t> flagged_by_; // The click that last flagged each cell.
};

} // namespace mines::learn
