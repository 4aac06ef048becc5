#pragma once

#include "platform/os/instant.hpp"

#include <algorithm>
#include <optional>

namespace mines::terminal {

/// How long to sleep, rounded up so that the deadline has passed on waking. -1 is for ever.
inline int millis_until(std::optional<Instant> deadline) {
    if (!deadline) {
        return -1;
    }
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(*deadline - std::chrono::steady_clock::now());
    return static_cast<int>(std::clamp<long long>(left.count(), 0, 60'000));
}

} // namespace mines::terminal
