#pragma once

#include "store.hpp"
#include "together/table/table.hpp"

namespace mines::store {

/// The matches, rivals and seat tickets in the store. Every method may throw a Fault.
class Matches {
public:
    explicit Matches(Store& store) : store_(store) {}

    /// Stores seat `table.you` as a game of this player, without its mines and moves so far.
    void keep_side(const std::string& player, const Table& table);
    /// Adds the mines, moves and result to every stored side of the match, even if its player left.
    void keep_record(const MatchRecord& record);

    /// The player's record against each rival, most matches first. Practice does not count.
    [[nodiscard]] std::vector<Rivalry> rivalries(const std::string& player);

    void keep_ticket(const std::string& player, const std::string& code, const std::string& ticket);
    /// Returns "" if the player has no ticket for the table with this code.
    [[nodiscard]] std::string ticket(const std::string& player, const std::string& code);

    /// The wins that ghosts replay at this level, fastest first. Each player has one: their fastest
    /// fair win, or their fastest of any kind if they have no fair one. No-guess boards are easier,
    /// so a win on one counts only if it was dealt as `dealing`.
    [[nodiscard]] std::vector<Summary> ghosts(Level level, Dealing dealing);

private:
    Store& store_;
};

} // namespace mines::store
