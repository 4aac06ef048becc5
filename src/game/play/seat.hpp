#pragma once

#include "clock.hpp"

namespace mines::play {

/// A player's place at a board: faces, counters, and somewhere to send moves. The board's keys,
/// line mode and the coach need no more, so they do not know who keeps the mines or whether
/// anything is saved.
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

    /// A flag on a number stands for all the flags that it needs. The move may be played later, or
    /// not at all.
    virtual void send(Move move, Instant now) = 0;
};

} // namespace mines::play
