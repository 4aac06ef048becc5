#pragma once

#include "answer.hpp"
#include "save_queue.hpp"
#include "storage_quota.hpp"
#include "system/stops.hpp"

namespace mines::store {

/// One player's way to the store during play, where nothing throws or waits for long.
class Profile {
    Store store_;

public:
    Profile(const std::filesystem::path& folder, std::string name)
        : store_(folder), player(std::move(name)) {
        store_.set_patience(Millis(200));
    }

    /// Gives what `question(store)` gives.
    template <class Question>
    auto ask(Question question) -> Answer<decltype(question(store_))> {
        const std::shared_ptr<void> held = system::hold_off_stops();
        try {
            if (is_deferred) {
                return {.fault = Fault("store.cannot_open")};
            }
            return {question(store_)};
        } catch (const Fault& fault) {
            return {.fault = fault};
        }
    }

    /// Makes the folder and the file now, so that no move waits for them. False if it cannot.
    bool prepare() { return saves.try_now(&Store::prepare); }
    [[nodiscard]] std::vector<Fault> take_notices() { return store_.take_notices(); }

    [[nodiscard]] Millis wait_for_quota(Instant now) {
        if (has_quota && !quota_) {
            quota_ = ask([&](Store& store) {
                         return StorageQuota::left_to(store, player, now);
                     }).or_empty();
        }
        return quota_ ? quota_->wait(now) : Millis{};
    }
    void count_stored(std::int64_t bytes, Instant now) {
        if (quota_) {
            quota_->spend(bytes, now);
        }
    }

    std::string player;
    SaveQueue saves{store_};
    bool has_quota = false;
    /// While this is set every question fails, so that a first frame need not wait for the store.
    bool is_deferred = false;

private:
    std::optional<StorageQuota> quota_;
};

} // namespace mines::store
