#pragma once

#include "mines/play/clock.hpp"

#include <string_view>

namespace mines::play {

/// No less than the database grows by for such a game, with its indexes and half-empty pages.
[[nodiscard]] constexpr std::int64_t stored_bytes(Level level, std::int64_t entries,
                                                  std::string_view player) {
    constexpr std::int64_t page = 4096;
    const auto bitmap = static_cast<std::int64_t>(bitmap_length(level.size));
    return 400 + 7 * std::ssize(player) + bitmap + std::min(bitmap, page) + 40 * entries;
}

/// What a guest may store: 14.4 MB an hour, with two minutes' worth in hand. A key held down takes
/// a third of that.
class Allowance {
public:
    /// It can be overdrawn, so that a move is never half saved.
    void spend(std::int64_t bytes, Instant now) {
        paid_until_ =
            std::max(paid_until_.value_or(now - in_hand), now - in_hand) + bytes * time_a_byte;
    }

    [[nodiscard]] Millis wait(Instant now) const {
        return std::max(Millis{}, std::chrono::ceil<Millis>(paid_until_.value_or(now) - now));
    }

private:
    static constexpr std::chrono::microseconds time_a_byte{250};
    static constexpr std::chrono::minutes in_hand{2};

    std::optional<Instant> paid_until_;
};

} // namespace mines::play
