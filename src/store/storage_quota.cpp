#include "storage_quota.hpp"

#include "store.hpp"

namespace mines::store {

StorageQuota StorageQuota::left_to(Store& store, const std::string& player, Instant now) {
    constexpr std::size_t enough = 1000;
    const auto today = std::chrono::system_clock::now();
    std::vector<Summary> games;
    store.history(player, [&](const Summary& game) {
        games.push_back(game);
        return games.size() < enough && today - game.date < std::chrono::hours(1);
    });
    StorageQuota quota;
    std::for_each(games.rbegin(), games.rend(), [&](const Summary& game) {
        const auto age = std::clamp<Millis>(std::chrono::floor<Millis>(today) - game.date, {},
                                            std::chrono::hours(24));
        quota.spend(stored_bytes(game.contest.level, game.moves, player), now - age);
    });
    return quota;
}

} // namespace mines::store
