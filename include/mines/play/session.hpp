#pragma once

#include "mines/core/metrics.hpp"
#include "mines/play/clock.hpp"

namespace mines::play {

/// One game in progress: its record, its board and its clock.
class Session {
public:
    explicit Session(Recording recording);

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const Rules& rules() const { return recording_.rules; }
    [[nodiscard]] const Game& game() const { return game_; }
    /// Present once the game is over.
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }

    /// True if this move is the first reveal, which must be preceded by `lay`.
    [[nodiscard]] bool needs_deal(Verb verb, Position at) const;
    void lay(Layout layout);

    /// Both say whether the board changed.
    bool play(Verb verb, Position at, Instant now);
    /// Flags the neighbours of a number that needs them all. It never removes a flag.
    bool flag_around(Position number, Instant now);

    void pause(Instant now);
    void resume(Instant now);

    Position cursor;

private:
    bool log_move(Entry::Kind kind, Verb verb, Position at, Instant now);
    void settle(Instant now);

    Recording recording_;
    Game game_;
    Clock clock_;
    std::optional<Result> result_;
};

} // namespace mines::play
