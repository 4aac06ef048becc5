#pragma once

#include "changes.hpp"
#include "game/words/words.hpp"
#include "together/client/client.hpp"

#include <ostream>

namespace mines::typed {

/// Tells in lines what has changed at a table. No line begins with a name, so that none can pass
/// for a result.
class Commentary {
public:
    Commentary(const together::Client& client, const words::Words& words, std::ostream& out)
        : client_(client), words_(words), out_(out) {}

    /// The client must know its table.
    void catch_up(Instant now);
    void show_board(Instant now);
    void show_result(Instant now);
    [[nodiscard]] std::string standings(Instant now) const;

    std::optional<Move> own_move; ///< By the player, last.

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
