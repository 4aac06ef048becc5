#pragma once

#include "client_board.hpp"

namespace mines::together {

/// What a client knows of its table. It checks each message against the rest, since a host
/// may be anyone.
class TableView {
public:
    /// Throws a Fault for a message that no referee would send.
    void take(const ServerMessage& message, Instant now);
    /// Prepares for a new connection, on which the referee will send the whole state again.
    void start_over();
    /// Allows one more match. Unasked matches are refused, so a host cannot fill the player's disk.
    void consent_to_match() { may_start_ = true; }

    void expect(Play play);
    [[nodiscard]] const std::deque<Play>& unanswered() const { return unanswered_; }

    /// Absent until the referee has sent the table. Do not call `board` or `clock` before then.
    [[nodiscard]] const std::optional<Table>& table() const { return table_; }
    [[nodiscard]] const ClientBoard& board() const { return *board_; }
    [[nodiscard]] const std::optional<MatchRecord>& record() const { return record_; }
    [[nodiscard]] Millis clock(Instant now) const;
    /// Returns this client's own player, or null for a watcher.
    [[nodiscard]] const Player* me() const;
    /// True if this player is in the current or latest match, and not waiting for the next.
    [[nodiscard]] bool takes_part() const;
    /// The latest cell that a partner has pointed at in this match, and when.
    [[nodiscard]] const std::optional<std::pair<Cursor, Instant>>& pointed() const {
        return pointed_;
    }
    /// A counter that rises whenever the referee changes the board.
    [[nodiscard]] int board_edition() const { return board_edition_; }

private:
    void take_table(const Table& table, Instant now);
    void take_cells(const Cells& message);
    void take_mines(const Mines& mines);
    [[nodiscard]] Player& player_in(int seat);

    std::optional<Table> table_;
    Instant told_at_;
    std::optional<ClientBoard> board_;
    bool is_board_stale_ = false;
    int board_edition_ = 0;
    std::deque<Play> unanswered_;
    std::vector<Moves> moves_;
    std::optional<MatchRecord> record_;
    std::optional<std::pair<Cursor, Instant>> pointed_;
    bool may_start_ = true;
};

} // namespace mines::together
