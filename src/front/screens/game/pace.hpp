#pragma once

#include "front/screens/board/board_page.hpp"
#include "game/play/session.hpp"

namespace mines::screens {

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

/// The pace of the player's best win in the session's contest, if they have one.
[[nodiscard]] std::optional<Pace> best_pace(store::Profile& profile, const play::Session& session);

void show_pace(BoardPage& page, const Look& look, const play::Session& session,
               const std::optional<Pace>& best, Instant now);

} // namespace mines::screens
