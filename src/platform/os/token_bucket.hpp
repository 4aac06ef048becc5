#pragma once

#include "instant.hpp"

namespace mines {

/// A limit on a rate that allows bursts: it gains a token in each interval, up to its capacity.
class TokenBucket {
public:
    /// It starts full, unless it is told when it next has a token.
    TokenBucket(std::chrono::microseconds interval, int capacity, Instant next = Instant::min())
        : interval_(interval), saved_(interval * (capacity - 1)), next_(next) {}

    /// When it next has a token. That may be long past.
    [[nodiscard]] Instant next() const { return next_; }
    [[nodiscard]] bool is_full(Instant now) const { return next_ <= now - saved_; }
    /// It can be overdrawn, and then takes that much longer to have one again.
    void spend(Instant now, std::int64_t tokens = 1) {
        next_ = std::max(next_, now - saved_) + tokens * interval_;
    }

private:
    std::chrono::microseconds interval_;
    std::chrono::microseconds saved_;
    Instant next_;
};

} // namespace mines
