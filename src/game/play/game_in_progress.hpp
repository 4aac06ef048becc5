#pragma once

#include "clock.hpp"
#include "library/solver/explain/fair_guess.hpp"
#include "mines/core/metrics.hpp"

namespace mines::play {

/// One game as it is played: its record, its board and its clock. It knows no database.
class GameInProgress {
public:
    /// The clock starts stopped, at `elapsed`.
    explicit GameInProgress(Recording recording, Millis elapsed = {});
    GameInProgress(const GameInProgress&) = default;
    GameInProgress(GameInProgress&&) = default;
    virtual ~GameInProgress() = default;

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const Rules& rules() const { return recording_.rules; }
    [[nodiscard]] const Game& game() const { return game_; }
    /// Present once the game is over.
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }

    [[nodiscard]] bool is_under_way() const { return !recording_.log.empty() && can_move(); }
    [[nodiscard]] bool can_move() const { return !game_.is_over() && !is_cut_off_; }

    /// True if this move is the first reveal, which must be preceded by `lay`.
    [[nodiscard]] bool needs_deal(Verb verb, Position at) const;
    void lay(Layout layout);
    /// True for a first reveal of a daily board anywhere but on its start. `play` refuses it.
    [[nodiscard]] bool misses_start(Verb verb, Position at) const;
    /// False once the game is over, and before a first reveal that is known to be safe.
    [[nodiscard]] bool can_be_helped() const;

    /// Returns true if the board changed, as `flag_around` does.
    bool play(Verb verb, Position at, Instant now, const solver::Decree& decree = {});
    /// Flags a number's covered neighbours if all of them must be mines. Never removes a flag.
    bool flag_around(Position number, Instant now);
    [[nodiscard]] bool can_undo() const { return steps_to_undo() > 0; }
    /// Takes back the last move that changed the board.
    void undo(Instant now);
    /// Records that a hint or the odds were shown.
    void note_help(Instant now);

    virtual void pause(Instant now) { clock_.run(false, now); }
    virtual void resume(Instant now);

    Position cursor;

protected:
    /// Called once for each action that added to the log, after the board and clock are updated.
    virtual void log_grew(Instant /*now*/) {}
    /// Keeps only the first `entries` of the log, and refuses all further moves.
    void cut_off(std::size_t entries, Instant now);
    [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }

private:
    bool flag_all(const Neighbours& cells, Fate fate, Instant now);
    bool log_move(Entry entry, Instant now);
    bool apply(const Entry& entry);
    void replay();
    [[nodiscard]] int steps_to_undo() const;
    void settle(Instant now);

    Recording recording_;
    Game game_;
    Clock clock_;
    std::optional<Result> result_;
    std::vector<bool> steps_changed_; // Whether each action not yet undone changed the board.
    bool is_cut_off_ = false;
};

} // namespace mines::play
