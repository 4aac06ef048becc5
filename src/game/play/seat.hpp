#pragma once

#include "clock.hpp"

namespace mines::play {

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
