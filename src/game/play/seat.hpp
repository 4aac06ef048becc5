#pragma once

#include "clock.hpp"

namespace mines::play {

/// The move that one button or key makes on a cell, where it would `verb` a covered one. On a
/// number, assists make a reveal chord and a flag flag all around. Without them it is a lost click.
[[nodiscard]] inline Move move_of_one_press(Verb verb, Position at, const ShownBoard& board,
                                            bool assists) {
    if (!board.view().is_open(at)) {
        return {verb, at};
    }
    const Verb assisted = verb == Verb::reveal ? Verb::chord : verb;
    return {assists ? assisted : Verb::reveal, at};
}

/// A player's place at a board: what they see, and where their moves go. The key handlers, line
/// mode and the coach use only this, so they work alike in solo games, exercises and matches.
class Seat {
public:
    Seat() = default;
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    virtual ~Seat() = default;

    [[nodiscard]] virtual const ShownBoard& board() const = 0;
    [[nodiscard]] virtual Millis elapsed(Instant now) const = 0;
    [[nodiscard]] virtual Position& cursor() const = 0;
    [[nodiscard]] virtual bool can_move() const = 0;

    /// Flagging a number flags all the cells that it needs. The move may be played later, or never.
    virtual void send(Move move, Instant now) = 0;
};

} // namespace mines::play
