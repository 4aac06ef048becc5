#include "profile.hpp"

namespace mines::store {

Millis Profile::wait_for_quota(Instant now) {
    if (is_guest && !quota_) {
        quota_.emplace(ask([&](Store& store) {
                           return Rates(store, Rates::Kind::bytes, player).use();
                       }).or_empty());
    }
    if (const std::optional<Fault> fault = quota_ ? quota_->used_up() : std::nullopt) {
        throw Fault(*fault);
    }
    return quota_ ? quota_->wait(now) : Millis{};
}

std::optional<Fault> Profile::over_quota(Instant now) try {
    const auto wait = std::chrono::ceil<std::chrono::seconds>(wait_for_quota(now)).count();
    return wait > 0 ? std::optional(Fault("game.too_fast", wait)) : std::nullopt;
} catch (const Fault& fault) {
    return fault;
}

/// If the quota cannot be charged in the store now, it is charged with the next move.
void Profile::count_stored(std::int64_t bytes, Instant now) {
    if (quota_ && !quota_->spend(bytes) && !saves.trouble()) {
        (void)ask([&](Store& store) {
            quota_->pay(store, player, now);
            return true;
        });
    }
}

void Profile::follow_host(Instant now) {
    if (!is_guest && now < next_look_at_name_) { // On a network disk, each look takes a while.
        return;
    }
    next_look_at_name_ = now + std::chrono::seconds(1);
    const auto answer = ask([&](Store& store) {
        store.follow_name(player);
        return true;
    });
    if (is_guest && answer.fault && answer.fault->cause == "club.removed") {
        saves.shut();
        throw Fault(*answer.fault);
    }
}

} // namespace mines::store
