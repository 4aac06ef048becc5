#pragma once

#include "store.hpp"
#include "together/table/table.hpp"

namespace mines::store {

/// The part of the store that matches read and write. It throws as the store does.
class Matches {
public:
    explicit Matches(Store& store) : store_(store) {}

    /// Lists the side of `table.you` as this player's game, as it stands. It gets no mines yet.
    void keep_side(const std::string& player, const Table& table);
    /// Completes each side that is listed here, for those who have left by now too.
    void keep_record(const MatchRecord& record);

    /// Most races first. Practice does not count.
    [[nodiscard]] std::vector<Rivalry> rivalries(const std::string& player);

    void keep_ticket(const std::string& player, const std::string& code, const std::string& ticket);
    /// Empty if there is none.
    [[nodiscard]] std::string ticket(const std::string& player, const std::string& code);

    /// Each player's win that a ghost follows at this level: their fastest fair one, or else their
    /// fastest. Fastest first.
    [[nodiscard]] std::vector<Summary> ghosts(Level level);

private:
    Store& store_;
};

} // namespace mines::store
