#pragma once

#include "model/summary.hpp"
#include "model/token_bucket.hpp"

namespace mines::store {

class Store;

/// No less than the database grows by for such a game, with its indexes and half-empty pages.
[[nodiscard]] constexpr std::int64_t stored_bytes(Level level, std::int64_t entries,
                                                  std::string_view player) {
    constexpr std::int64_t page = 4096;
    const auto bitmap = static_cast<std::int64_t>(bitmap_length(level.size));
    return 400 + 7 * std::ssize(player) + bitmap + std::min(bitmap, page) + 40 * entries;
}

/// What a kiosk's guest may store: 14.4 MB an hour, in bursts of up to two minutes' worth. A key
/// held down takes a third of that.
class StorageQuota {
public:
    /// The player's latest games count too, or logging in again would bring a fresh quota.
    [[nodiscard]] static StorageQuota left_to(Store& store, const std::string& player, Instant now);

    /// It can be overdrawn, so that a move is never half saved.
    void spend(std::int64_t bytes, Instant now) { bytes_.spend(now, bytes); }
    /// How long the next move must wait.
    [[nodiscard]] Millis wait(Instant now) const {
        return std::chrono::ceil<Millis>(std::max(bytes_.next(), now) - now);
    }

private:
    TokenBucket bytes_{std::chrono::microseconds(250), 480'000};
};

} // namespace mines::store
