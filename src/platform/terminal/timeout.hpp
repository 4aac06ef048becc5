#pragma once

#include "platform/os/instant.hpp"

#include <algorithm>
#include <optional>

namespace mines::terminal {

/// Returns a timeout for `poll`, rounded up and at most a minute, or -1 if there is no deadline.
inline int millis_until(std::optional<Instant> deadline) {
    if (!deadline) {
        return -1;
    }
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(*deadline - std::chrono::steady_clock::now());
    return static_cast<int>(std::clamp<long long>(left.count(), 0, 60'000));
}

} // namespace mines::terminal
