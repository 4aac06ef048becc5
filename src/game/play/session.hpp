#pragma once

#include "clock.hpp"
#include "game/store/profile.hpp"
#include "game_in_progress.hpp"
#include "mines/core/metrics.hpp"

namespace mines::play {

/// A game in progress that is stored. Every change is saved before the call returns, and so before
/// it can be drawn. An undo or help makes it practice.
class Session : public GameInProgress {
public:
    Session(store::Profile& profile, Recording fresh);
    Session(store::Profile& profile, store::SavedGame saved);

    [[nodiscard]] const store::Profile& profile() const { return profile_; }
    /// The id is 0 until the game has been saved.
    [[nodiscard]] GameId id() const { return claim_->id; }
    /// Another process has continued this game, so this one may not.
    [[nodiscard]] bool is_taken_over() const { return is_cut_off(); }
    [[nodiscard]] bool is_ranked() const { return ranked_; }
    /// The player's best in this contest, before this game.
    [[nodiscard]] std::optional<Millis> best() const { return best_; }
    [[nodiscard]] bool is_new_best() const;
    /// Reads `best` from the store again. Call it only while the game is not over.
    void read_best();

    void abandon(Instant now);
    void pause(Instant now) override;
    /// Saves the clock now and then, so that a crash gives back little thinking time.
    void tick(Instant now);

private:
    void log_grew(Instant now) override;
    [[nodiscard]] Outcome outcome() const;
    void save(Instant now);

    store::Profile& profile_;
    std::optional<Millis> best_;
    std::shared_ptr<store::Claim> claim_ = std::make_shared<store::Claim>();
    std::int64_t bytes_counted_ = 0; // What this game has been charged to a guest's quota.
    Instant saved_at_;
    Outcome first_outcome_ = Outcome::unfinished;
    bool ranked_;
    bool abandoned_ = false;
};

using SessionAnswer = store::Answer<std::unique_ptr<Session>>;

/// Continues a stored game. The answer holds null if the game has ended.
SessionAnswer continue_game(store::Profile& profile, GameId id);
/// Starts a practice game from `game` as it stood after `steps`, but before any mine or its end.
[[nodiscard]] std::unique_ptr<Session> play_on(store::Profile& profile, const Recording& game,
                                               int steps);
store::Answer<std::optional<Summary>> game_to_continue(store::Profile& profile);
/// Continues the player's newest unfinished game. A damaged game is skipped, and is reported as the
/// answer's fault only if there is no older game to continue.
SessionAnswer continue_newest(store::Profile& profile);

} // namespace mines::play
