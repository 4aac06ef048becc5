#pragma once

#include "instant.hpp"

namespace mines {

/// A limit on a rate that allows bursts: it gains a token in each interval, up to its capacity.
class TokenBucket {
public:
    /// The bucket starts full, unless `next` gives the time of its first token.
    TokenBucket(std::chrono::microseconds interval, int capacity, Instant next = Instant::min())
        : interval_(interval), burst_time_(interval * (capacity - 1)), next_(next) {}

    /// Returns when a token is next available. A time in the past means that one is ready now.
    [[nodiscard]] Instant next() const { return next_; }
    [[nodiscard]] bool is_full(Instant now) const { return next_ <= now - burst_time_; }
    /// Spending more tokens than there are is allowed, and delays the next one accordingly.
    void spend(Instant now, std::int64_t tokens = 1) {
        next_ = std::max(next_, now - burst_time_) + tokens * interval_;
    }

private:
    std::chrono::microseconds interval_;
    std::chrono::microseconds burst_time_;
    Instant next_;
};

} // namespace mines
