#pragma once

#include "mines/core/metrics.hpp"
#include "mines/play/clock.hpp"
#include "mines/play/internal/game_in_progress.hpp"
#include "mines/play/keeper.hpp"

namespace mines::play {

/// A game in progress that is stored. Every change is saved before the call returns, and so before
/// it can be drawn. An undo or help makes it practice.
class Session : public GameInProgress {
public:
    Session(Keeper& keeper, Recording fresh);
    Session(Keeper& keeper, store::SavedGame saved);

    [[nodiscard]] const Keeper& keeper() const { return keeper_; }
    /// 0 until it has been saved.
    [[nodiscard]] GameId id() const { return hold_->id; }
    /// Another process has continued this game, so this one may not.
    [[nodiscard]] bool is_taken_over() const { return is_cut_off(); }
    [[nodiscard]] bool is_ranked() const { return ranked_; }
    /// The player's best in this contest, before this game.
    [[nodiscard]] std::optional<Millis> best() const { return best_; }
    [[nodiscard]] bool is_new_best() const;
    /// Asks the store for it again. Only for a game that is not over.
    void read_best();

    void abandon(Instant now);
    void pause(Instant now) override;
    /// Saves the clock now and then, so that a crash gives back little thinking time.
    void tick(Instant now);

private:
    void log_grew(Instant now) override;
    [[nodiscard]] Outcome outcome() const;
    void save(Instant now);

    Keeper& keeper_;
    std::string player_;
    std::optional<Millis> best_;
    std::shared_ptr<store::Hold> hold_ = std::make_shared<store::Hold>();
    std::int64_t bytes_counted_ = 0; // Toward a guest's ration.
    Instant saved_at_;
    Outcome first_outcome_ = Outcome::unfinished;
    bool ranked_;
    bool abandoned_ = false;
};

/// Continues a stored game. Null if it has ended or cannot be read.
[[nodiscard]] std::unique_ptr<Session> continue_game(Keeper& keeper, GameId id);
/// A new practice game that starts as this one stood after so many steps, or before it ended.
[[nodiscard]] std::unique_ptr<Session> play_on(Keeper& keeper, const Recording& game, int steps);
[[nodiscard]] std::optional<Summary> game_to_continue(Keeper& keeper);
[[nodiscard]] std::unique_ptr<Session> continue_newest(Keeper& keeper);

/// The player's try at that day's board: a new one, the one under way, or practice after it.
[[nodiscard]] std::unique_ptr<Session> daily_session(Keeper& keeper, int day, bool question_marks);

} // namespace mines::play
