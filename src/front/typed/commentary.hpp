#pragma once

#include "changes.hpp"
#include "game/words/words.hpp"
#include "together/client/client.hpp"

#include <ostream>

namespace mines::typed {

/// Prints what has changed at a table. No line begins with a player's name, so that a name such as
/// "You won" cannot pass for a result.
class Commentary {
public:
    Commentary(const together::Client& client, const words::Words& words, std::ostream& out)
        : client_(client), words_(words), out_(out) {}

    /// Prints the news since the last call. The client must have received its table.
    void catch_up(Instant now);
    void show_board(Instant now);
    void show_result(Instant now);
    [[nodiscard]] std::string standings(Instant now) const;

    std::optional<Move> own_move; ///< The latest move that this player sent.

private:
    [[nodiscard]] const Table& table() const { return *client_.view().table(); }
    void greet();
    void tell_changes(const Table& before);
    void tell_of_seat(int seat, const Player& before);
    void note(const char* sentence, const Player& player);
    void tell_moves();

    const together::Client& client_;
    const words::Words& words_;
    std::ostream& out_;
    std::optional<Table> told_;
    Changes changes_;
    Instant told_point_at_;
    int told_edition_ = 0;
    bool was_reconnecting_ = false;
};

} // namespace mines::typed
