#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/hint.hpp"

namespace mines::learn {

/// What a game's board takes, however it was played.
struct Demands {
    Dealing grade; ///< `Dealing::plain` if it needs a guess.
    /// The hardest step. There is none where single numbers do it all, or a guess is needed.
    std::optional<solver::Hint> hardest;
    /// The move that first went beyond all the easier steps, counted from 0. If the game ended
    /// sooner, its last move.
    int step = 0;
    bool was_passed = false;
    bool is_in_sight = false; ///< Before that move, all that the proof needs was open.
};

/// From its starting cell, or else its first reveal. Nothing if it has neither, or is too hard to
/// grade.
[[nodiscard]] std::optional<Dealing> grade_of(const Recording& game,
                                              const std::atomic<bool>* stop = nullptr);
[[nodiscard]] std::optional<Demands> demands_of(const Recording& game,
                                                const std::atomic<bool>* stop = nullptr);

} // namespace mines::learn
