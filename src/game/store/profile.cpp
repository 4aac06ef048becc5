#include "profile.hpp"

#include "club/members.hpp"
#include "files.hpp"

namespace mines::store {

void Profile::become_guest() {
    const std::filesystem::path file = online_file(store_);
    try {
        make_database_file(file);
    } catch (const Fault&) { // The game meets the same trouble, and shows it.
    }
    online_.emplace(file).join(player);
}

void Profile::follow_host() {
    if (const std::optional<std::string> name = online_ ? online_->own_name() : std::nullopt) {
        if (name->empty()) {
            saves.shut();
            throw Fault("club.removed");
        }
        player = *name;
    }
}

std::vector<std::string> Profile::others_online() const {
    std::vector<std::string> names = online_ ? online_->others() : std::vector<std::string>();
    std::erase_if(names, [&](const std::string& name) { return name.empty() || name == player; });
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

Millis Profile::wait_for_quota(Instant now) {
    if (online_ && !quota_) {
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

/// What cannot be paid now is paid with the next move.
void Profile::count_stored(std::int64_t bytes, Instant now) {
    if (quota_ && !quota_->spend(bytes) && !saves.trouble()) {
        (void)ask([&](Store& store) {
            quota_->pay(store, player, now);
            return true;
        });
    }
}

} // namespace mines::store
