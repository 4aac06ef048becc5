#pragma once

#include "together/wire/protocol.hpp"

#include <deque>

namespace mines::together {

/// A client's board: what the referee has told it, and on top the flags that it has asked for
/// since. So a flag shows at once, however slow the link is.
class ClientBoard : public ShownBoard {
public:
    explicit ClientBoard(Level level) : ShownBoard(level), told_(level.size) {}

    /// Throws a Fault for a cell that is off the board, or that was open already.
    void take(std::span<const CellChange> cells, const std::deque<Play>& unanswered);
    void expect(Play play);

    /// Returns the plays to send for a move, if any. Flagging a number flags all that it needs.
    [[nodiscard]] std::vector<Play> plays_for(Move move) const;

    /// Who opened, flagged or hit the cell.
    [[nodiscard]] std::optional<int> seat_at(Position at) const { return told_[at].by; }

private:
    Grid<CellChange> told_;
};

} // namespace mines::together
