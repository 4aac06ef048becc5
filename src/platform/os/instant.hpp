#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace mines {

using Instant = std::chrono::steady_clock::time_point;

/// Returns the earlier of two times, where an absent time means never.
[[nodiscard]] inline std::optional<Instant> sooner(std::optional<Instant> a,
                                                   std::optional<Instant> b) {
    return a && b ? std::min(a, b) : std::max(a, b);
}

} // namespace mines
