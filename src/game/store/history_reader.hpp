#pragma once

#include "store.hpp"

namespace mines::store {

/// Which games History lists, and in what order.
struct HistoryFilter {
    /// By time and by speed, the wins of solo games come before all other games.
    enum class Order : std::uint8_t { date, time, speed };
    static constexpr std::array<const char*, 3> order_names{"date", "time", "speed"};

    std::optional<Level> level;
    bool only_won = false;
    bool only_without_flags = false;
    Order order = Order::date;

    [[nodiscard]] bool keeps_all() const { return !level && !only_won && !only_without_flags; }
    bool operator==(const HistoryFilter&) const = default;
};

/// Reads History a page at a time, for one player or all, so that no read stays open.
class HistoryReader {
public:
    HistoryReader(std::optional<std::string> player, HistoryFilter filter)
        : player_(std::move(player)), filter_(filter) {}

    /// Fewer than `most` at the end. It throws as the store does.
    [[nodiscard]] std::vector<Summary> next(Store& store, int most);

private:
    [[nodiscard]] std::vector<GameId> first_ids(Store& store, std::int64_t most) const;

    std::optional<std::string> player_;
    HistoryFilter filter_;
    std::optional<GameId> last_;
    std::vector<GameId> ids_;
    std::size_t read_ = 0; // Of the ids.
    bool has_all_ids_ = false;
};

} // namespace mines::store
