#pragma once

#include "together/client/link.hpp"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace mines::sockets {

/// Passes received bytes and the link's state from the network's thread to the client's thread.
class Inbox {
public:
    using State = together::Link::State;

    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// A client that falls too far behind loses the link, as it would at the other end.
    void put(std::string_view bytes, State state = State::open) {
        const std::lock_guard lock(mutex_);
        if (arrival_.state == State::open) {
            arrival_.bytes += bytes;
            arrival_.state =
                arrival_.bytes.size() > together::largest_backlog ? State::closed : state;
            changed_.notify_all();
            wake_();
        }
    }

    [[nodiscard]] together::Link::Arrival take() {
        const std::lock_guard lock(mutex_);
        return {std::exchange(arrival_.bytes, {}), arrival_.state};
    }

    void wait_for_end() {
        constexpr Millis patience{1000};
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, patience, [this] { return arrival_.state != State::open; });
    }

    /// Closes the inbox, so that later calls to `put` do nothing and wake nobody.
    void shut() {
        const std::lock_guard lock(mutex_);
        arrival_.state = State::closed;
    }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    together::Link::Arrival arrival_;
};

} // namespace mines::sockets
