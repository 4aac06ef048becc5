#pragma once

#include "mines/core/metrics.hpp"
#include "mines/play/clock.hpp"
#include "mines/play/keeper.hpp"

namespace mines::play {

/// One game in progress: its record, its board and its clock.
/// Every change is saved before the call returns, and so before it can be drawn.
class Session {
public:
    Session(Keeper& keeper, Recording recording);
    Session(Keeper& keeper, store::SavedGame saved);

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const Rules& rules() const { return recording_.rules; }
    [[nodiscard]] const Game& game() const { return game_; }
    /// Present once the game is over.
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }
    [[nodiscard]] const Keeper& keeper() const { return keeper_; }
    /// 0 until it has been saved.
    [[nodiscard]] GameId id() const { return hold_->id; }

    /// It has a move, and can take more.
    [[nodiscard]] bool is_under_way() const { return !recording_.log.empty() && can_move(); }
    [[nodiscard]] bool can_move() const { return !game_.is_over() && !taken_over_; }
    /// Another process has continued this game, so this one may not.
    [[nodiscard]] bool is_taken_over() const { return taken_over_; }
    [[nodiscard]] bool is_ranked() const { return ranked_; }
    /// The player's best in this contest, before this game.
    [[nodiscard]] std::optional<Millis> best() const { return best_; }
    [[nodiscard]] bool is_new_best() const;
    /// Asks the store for it again. Only for a game that is not over.
    void read_best();

    /// True if this move is the first reveal, which must be preceded by `lay`.
    [[nodiscard]] bool needs_deal(Verb verb, Position at) const;
    void lay(Layout layout);

    /// True for a first reveal of a daily board anywhere but on its start. `play` refuses it.
    [[nodiscard]] bool misses_start(Verb verb, Position at) const;
    /// Before this there is nothing to reason from, and the first reveal is known to be safe.
    [[nodiscard]] bool can_be_helped() const;

    /// Both say whether the board changed.
    bool play(Verb verb, Position at, Instant now);
    /// Flags the neighbours of a number that needs them all. It never removes a flag.
    bool flag_around(Position number, Instant now);

    [[nodiscard]] bool can_undo() const { return steps_to_undo() > 0; }
    /// Takes back the last move that changed the board, and makes the game practice.
    void undo(Instant now);
    /// Makes the game practice.
    void note_help(Instant now);
    void abandon(Instant now);

    void pause(Instant now);
    void resume(Instant now);
    /// Saves the clock now and then, so that a crash gives back little thinking time.
    void tick(Instant now);

    Position cursor;

private:
    bool log_move(Entry::Kind kind, Verb verb, Position at, Instant now);
    bool apply(const Entry& entry);
    void replay();
    [[nodiscard]] int steps_to_undo() const;
    [[nodiscard]] Outcome outcome() const;
    void settle(Instant now);
    void save(Instant now);

    Keeper& keeper_;
    std::string player_;
    Recording recording_;
    Game game_;
    Clock clock_;
    std::optional<Result> result_;
    std::optional<Millis> best_;
    std::shared_ptr<store::Hold> hold_ = std::make_shared<store::Hold>();
    std::vector<bool> steps_changed_; // For each key that no undo took back: it changed the board.
    std::int64_t bytes_counted_ = 0;  // Toward a guest's ration.
    Instant saved_at_;
    Outcome first_outcome_ = Outcome::unfinished;
    bool ranked_;
    bool abandoned_ = false;
    bool taken_over_ = false;
};

/// Continues a stored game. Null if it has ended or cannot be read.
[[nodiscard]] std::unique_ptr<Session> continue_game(Keeper& keeper, GameId id);
[[nodiscard]] std::optional<Summary> game_to_continue(Keeper& keeper);
[[nodiscard]] std::unique_ptr<Session> continue_newest(Keeper& keeper);

/// The player's try at that day's board: a new one, the one under way, or practice after it.
[[nodiscard]] std::unique_ptr<Session> daily_session(Keeper& keeper, int day, bool question_marks);

} // namespace mines::play
