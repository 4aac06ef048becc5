#pragma once

#include "together/wire/protocol.hpp"

#include <map>

namespace mines::together {

/// A board and the cell at which it is opened for everyone.
struct Deal {
    std::shared_ptr<const Layout> layout;
    Position start;
};

/// The rules of one match. It alone holds the mines, and knows nothing of connections.
/// It keeps the table's account of the match: each player's part, the clock and the verdict.
class Match {
public:
    /// Everyone at the table takes part.
    Match(Table& table, Deal deal);

    [[nodiscard]] const Deal& deal() const { return deal_; }
    [[nodiscard]] const ShownBoard& board_of(int seat) const {
        return boards_[index_of(seat)].game;
    }
    /// Returns every cell of the seat's board that is not simply covered.
    [[nodiscard]] std::vector<CellChange> cells_of(int seat) const;

    /// Gives the cells that changed. A move by a frozen or finished seat changes none.
    std::vector<CellChange> play(int seat, Play play, Millis now);
    /// Notes a lost connection. If the player never returns, their play counts as ending now.
    void drop(int seat, Millis now);
    void take_back(int seat);
    /// Ends the seat's play. Before the match is decided, that counts as giving up.
    void stop(int seat, Millis now);
    void end(Millis now);

    /// Call this only after the match has ended.
    [[nodiscard]] MatchRecord record() const;

private:
    struct Board {
        Game game;
        std::vector<Move> moves;
        Grid<CellChange> told;
        Grid<Millis> changed_at;
    };

    [[nodiscard]] int index_of(int seat) const { return rules_.shares_board ? 0 : seat; }
    [[nodiscard]] bool may_change_flag(const Board& board, int seat, Play play, Millis now) const;
    static std::vector<CellChange> tell_changes(Board& board, std::optional<int> by, Millis now);
    void finish(int seat, Player::State state, Millis now);
    void give_up(int seat, Millis now);
    void decide(std::optional<int> winner);
    void decide_if_one_is_left();

    Table& table_;
    const ModeRules& rules_ = table_.rules();
    Deal deal_;
    int seats_;
    std::vector<Board> boards_;
    std::vector<int> flags_left_;      // How many more flags each seat may place.
    std::map<int, Millis> dropped_at_; // When each seat dropped, if before the verdict.
};

} // namespace mines::together
