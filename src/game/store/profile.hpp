#pragma once

#include "answer.hpp"
#include "platform/os/stops.hpp"
#include "save_queue.hpp"
#include "storage_quota.hpp"

namespace mines::store {

/// One player's way to the store during play, where nothing throws or waits for long.
class Profile {
    Store store_;

public:
    Profile(const std::filesystem::path& folder, std::string name)
        : store_(folder), player(std::move(name)) {
        store_.set_patience(Millis(200));
    }

    /// Runs `question(store)`, and returns its result or the Fault that it threw.
    template <class Question>
    auto ask(Question question) -> Answer<decltype(question(store_))> {
        const os::ScopeGuard held = os::hold_off_stops();
        try {
            if (is_deferred) {
                return {.fault = Fault("store.cannot_open")};
            }
            return {question(store_)};
        } catch (const Fault& fault) {
            return {.fault = fault};
        }
    }

    /// Takes up the name that a host may have given the player meanwhile. Throws a Fault if a guest
    /// has been removed, after which nothing more is stored.
    void follow_host(Instant now);

    /// Makes the folder and the file now, so that no move waits for them.
    void prepare() { (void)saves.try_now(&Store::prepare); }
    [[nodiscard]] std::vector<Fault> take_notices() { return store_.take_notices(); }

    /// How long a guest's next move must wait. Throws a Fault if no wait would help.
    [[nodiscard]] Millis wait_for_quota(Instant now);
    /// Like `wait_for_quota`, but returns a Fault if the guest must wait or has no room left.
    [[nodiscard]] std::optional<Fault> over_quota(Instant now);
    void count_stored(std::int64_t bytes, Instant now);

    std::string player;
    SaveQueue saves{store_};
    /// While this is set every question fails, so that a first frame need not wait for the store.
    bool is_deferred = false;
    /// A guest can fill the host's disk only so fast and so far, and ranks only at a human pace.
    bool is_guest = false;

private:
    std::optional<StorageQuota> quota_;
    Instant next_look_at_name_;
};

} // namespace mines::store
