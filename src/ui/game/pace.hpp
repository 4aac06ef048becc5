#pragma once

#include "../board/board_page.hpp"
#include "mines/play/session.hpp"

namespace mines::ui {

/// The part of the safe cells that is open. Unlike solved 3BV, it tells nothing of hidden ground.
[[nodiscard]] double cleared_share(const Game& game);

/// How a stored win went, to race against.
class Pace {
public:
    explicit Pace(const Recording& win);

    [[nodiscard]] double share_at(Millis time) const;
    /// How much sooner this share has been cleared than it was then. Negative if later.
    [[nodiscard]] Millis lead(double share, Millis time) const;

private:
    struct Step {
        Millis time;
        double share;
    };

    std::vector<Step> steps_;
};

/// That of the player's best win in the session's contest.
[[nodiscard]] std::optional<Pace> best_pace(play::Keeper& keeper, const play::Session& session);

void show_pace(BoardPage& page, const Look& look, const play::Session& session,
               const std::optional<Pace>& best, Instant now);

} // namespace mines::ui
