#include "storage_quota.hpp"

namespace mines::store {

void StorageQuota::pay(Store& store, const std::string& player, Instant now) {
    constexpr std::int64_t advance = 4000;
    use_ = Rates(store, Rates::Kind::bytes, player).spend(advance - credit_, now);
    credit_ = advance;
}

std::optional<Fault> StorageQuota::used_up() const {
    constexpr std::int64_t megabyte = 1'000'000;
    if (use_.total >= most_megabytes * megabyte) {
        return Fault("game.own_room_used", most_megabytes);
    }
    return use_.total_of_all >= most_megabytes_of_all * megabyte
               ? std::optional(Fault("game.all_room_used"))
               : std::nullopt;
}

} // namespace mines::store
