#pragma once

#include "front/screens/look.hpp"

namespace mines::screens {

/// Enter reveals during a game and deals again after it. When a game ends, this holds such keys off
/// until the player's hands have stopped.
class EndingGuard {
public:
    void raise(Instant now) { until_ = now + first_repeat; }

    /// True while keys should be ignored. Call it for every key, since each prolongs the wait.
    [[nodiscard]] bool holds(Instant now) {
        if (!until_ || now >= *until_) {
            return false;
        }
        until_ = std::max(*until_, now + between_keys);
        return true;
    }

private:
    static constexpr Millis first_repeat{700}; // A held key starts to repeat within this.
    static constexpr Millis between_keys{250};

    std::optional<Instant> until_;
};

} // namespace mines::screens
