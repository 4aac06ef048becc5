#pragma once

#include "mines/core/playback.hpp"
#include "mines/solver/review.hpp"

#include <algorithm>

namespace mines::learn {

/// Finds the proofs behind the steps of one game, in order, within one budget for them all. It
/// trusts no flag, so a reason's clues prove it by themselves.
class ReasonFinder {
public:
    explicit ReasonFinder(Playback& playback) : playback_(playback) {}

    std::optional<solver::Hint> find(int step, const solver::Judgement& judgement) {
        if (judgement.kind < solver::Judgement::Kind::safe || steps_left_ <= 0) {
            return std::nullopt;
        }
        const int from = playback_.position();
        playback_.seek(step);
        // After an undo the game is played again from its start, which uses up budget too.
        if (std::ranges::count(playback_.played().last(step - from), Entry::Kind::undo,
                               &Entry::kind) > 0) {
            steps_left_ -= 40 * std::int64_t{step + playback_.game().size().area()};
        }
        solver::Budget budget;
        auto reason = reason_for(
            playback_.game(), playback_.entry(step).move, judgement, [](Position) { return false; },
            budget);
        steps_left_ -= solver::Budget::in_play - budget.left();
        return reason;
    }

private:
    Playback& playback_;
    std::int64_t steps_left_ = solver::Budget::second;
};

} // namespace mines::learn
