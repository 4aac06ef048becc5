#pragma once

#include "mines/core/game.hpp"
#include "platform/os/instant.hpp"

#include <chrono>
#include <optional>

namespace mines::play {

/// A stopwatch that is told the time, so tests need not wait.
class Clock {
public:
    explicit Clock(Millis elapsed = {}) : banked_(elapsed) {}

    [[nodiscard]] bool is_running() const { return since_.has_value(); }
    [[nodiscard]] Millis elapsed(Instant now) const {
        return since_ ? banked_ + std::chrono::floor<Millis>(now - *since_) : banked_;
    }

    void run(bool running, Instant now) {
        if (running != is_running()) {
            banked_ = elapsed(now);
            since_ = running ? std::optional(now) : std::nullopt;
        }
    }

private:
    Millis banked_;
    std::optional<Instant> since_;
};

} // namespace mines::play
