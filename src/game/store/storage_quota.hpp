#pragma once

#include "rates.hpp"

namespace mines::store {

/// An upper bound on the bytes that a game adds to the database, with indexes and half-empty pages.
[[nodiscard]] constexpr std::int64_t stored_bytes(Level level, std::int64_t entries,
                                                  std::string_view player) {
    constexpr std::int64_t page = 4096;
    const auto bitmap = static_cast<std::int64_t>(bitmap_length(level.size));
    return 400 + 7 * std::ssize(player) + bitmap + std::min(bitmap, page) + 40 * entries;
}

/// Limits what a guest stores, across all their sessions. A key held down uses a third of the
/// allowed rate. Bytes are charged in advance, so that most moves need no second write.
class StorageQuota {
public:
    static constexpr std::int64_t most_megabytes = 500;
    static constexpr std::int64_t most_megabytes_of_all = 20'000;

    explicit StorageQuota(Rates::Use use) : use_(use) {}

    /// Never refuses, so no move is half saved. Returns false if the credit is used up: call `pay`.
    [[nodiscard]] bool spend(std::int64_t bytes) { return (credit_ -= bytes) >= 0; }
    void pay(Store& store, const std::string& player, Instant now);

    /// How long the next move must wait.
    [[nodiscard]] Millis wait(Instant now) const {
        return std::chrono::ceil<Millis>(std::max(use_.next, now) - now);
    }
    /// Returns a Fault once this guest, or all guests together, have reached the total limit.
    [[nodiscard]] std::optional<Fault> used_up() const;

private:
    Rates::Use use_;
    std::int64_t credit_ = 0;
};

} // namespace mines::store
