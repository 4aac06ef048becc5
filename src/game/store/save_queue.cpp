#include "save_queue.hpp"

#include "platform/os/stops.hpp"

#include <numeric>
#include <thread>
#include <utility>

namespace mines::store {
namespace {

constexpr Millis between_retries{500};
constexpr std::size_t most_unsaved_bytes = 64 << 20;

/// True for the faults that may go away by themselves, and so are worth waiting for.
bool may_pass(const Fault& fault) {
    constexpr std::array passing{"store.locked", "store.full", "store.disk_error",
                                 "store.cannot_open"};
    return std::ranges::count(passing, fault.cause) > 0;
}

} // namespace

void SaveQueue::add(Save save, Instant now) {
    if (!try_now(save.write, save.key)) {
        postpone(std::move(save), now);
    }
}

void SaveQueue::shut() {
    is_shut_ = true;
    waiting_.clear();
}

bool SaveQueue::try_now(const Write& write, const Key& key) {
    if (is_shut_) {
        return true;
    }
    const auto is_replaced = [&](const Save& save) { return key && save.key == key; };
    const os::ScopeGuard held = os::hold_off_stops();
    try {
        for (; !waiting_.empty() && !is_replaced(waiting_.front()); waiting_.pop_front()) {
            waiting_.front().write(store_);
        }
        write(store_);
    } catch (const Fault& fault) {
        trouble_ = fault;
        return false;
    }
    std::erase_if(waiting_, is_replaced);
    if (waiting_.empty()) {
        trouble_.reset();
    }
    return true;
}

void SaveQueue::postpone(Save save, Instant now) {
    retry_at_ = now + between_retries;
    const auto older =
        save.key ? std::ranges::find(waiting_, save.key, &Save::key) : waiting_.end();
    (older == waiting_.end() ? waiting_.emplace_back() : *older) = std::move(save);
    const auto add_bytes = [](std::size_t sum, const Save& one) { return sum + one.bytes; };
    while (waiting_.size() > 1 && std::accumulate(waiting_.begin(), waiting_.end(), std::size_t{},
                                                  add_bytes) > most_unsaved_bytes) {
        give_up_oldest();
    }
}

void SaveQueue::give_up_oldest() {
    if (waiting_.front().game) {
        given_up_.push_back(*waiting_.front().game);
    }
    waiting_.pop_front();
}

std::optional<Instant> SaveQueue::next_retry() const {
    return waiting_.empty() ? std::nullopt : std::optional(retry_at_);
}

void SaveQueue::catch_up(Instant now) {
    if (!waiting_.empty() && now >= retry_at_) {
        retry_at_ = now + between_retries;
        try_now([](Store&) {});
    }
}

std::vector<Summary> SaveQueue::finish(Millis patience) {
    const Instant deadline = std::chrono::steady_clock::now() + patience;
    for (catch_up(retry_at_);
         !waiting_.empty() && may_pass(*trouble_) && std::chrono::steady_clock::now() < deadline;
         catch_up(retry_at_)) {
        std::this_thread::sleep_for(Millis(10));
    }
    while (!waiting_.empty()) {
        give_up_oldest();
    }
    return std::exchange(given_up_, {});
}

} // namespace mines::store
