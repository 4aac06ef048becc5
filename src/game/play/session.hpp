#pragma once

#include "clock.hpp"
#include "game/store/profile.hpp"
#include "game_in_progress.hpp"
#include "mines/core/metrics.hpp"

namespace mines::play {

/// A game in progress that is stored. Every change is saved before the call returns, and so before
/// it can be drawn. It follows the rules in records/ranking.hpp.
class Session : public GameInProgress {
public:
    Session(store::Profile& profile, Recording fresh);
    Session(store::Profile& profile, store::SavedGame saved);

    [[nodiscard]] const store::Profile& profile() const { return profile_; }
    /// The id is 0 until the game has been saved.
    [[nodiscard]] GameId id() const { return claim_->id; }
    /// Another process has continued this game, so this one may not.
    [[nodiscard]] bool is_taken_over() const { return is_cut_off(); }
    [[nodiscard]] Unranked unranked() const { return unranked_; }
    [[nodiscard]] bool is_ranked() const { return unranked_ == Unranked::no; }
    /// True while a ranked loss is not saved. The game could then be taken up again from before the
    /// loss, so nothing may give its other mines away.
    [[nodiscard]] bool hides_mines() const {
        return veiled_ && claim_->entries < recording().log.size();
    }
    /// What the player may see of the game.
    [[nodiscard]] const ShownBoard& board() const { return hides_mines() ? *veiled_ : game(); }
    /// The player's best in this contest before this game, imported games too.
    [[nodiscard]] std::optional<Millis> best() const { return best_; }
    [[nodiscard]] bool is_new_best() const;
    /// Reads `best` from the store again. Call it only while the game is not over.
    void read_best();

    void abandon(Instant now);
    /// Stops the clock, for a caller that hides the board.
    void pause(Instant now) override;
    /// Stops the clock although the board can still be read, which interrupts the game.
    void pause_in_view(Instant now);
    /// Saves the game as it is left with its board in view, so with its clock running.
    void leave_in_view(Instant now);
    /// The program stood still from `since` until `now`, with the board in view.
    void wake(Instant since, Instant now);
    void resume(Instant now) override;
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
    std::optional<Instant> left_at_; // When it was left in view, until it is resumed.
    Outcome first_outcome_ = Outcome::unfinished;
    Unranked unranked_;
    bool is_ranked_on_record_ = unranked_ == Unranked::no; // As of the last save that worked.
    std::optional<ShownBoard> veiled_;
    bool abandoned_ = false;
};

using SessionAnswer = store::Answer<std::unique_ptr<Session>>;

/// Continues a stored game, with its clock stopped. The answer holds null if the game has ended.
SessionAnswer continue_game(store::Profile& profile, GameId id);
/// Starts a practice game from `game` as it stood after `steps`, but before any mine or its end.
[[nodiscard]] std::unique_ptr<Session> play_on(store::Profile& profile, const Recording& game,
                                               int steps);
store::Answer<std::optional<Summary>> game_to_continue(store::Profile& profile);
/// Continues the player's newest unfinished game. A damaged game is skipped, and is reported as the
/// answer's fault only if there is no older game to continue.
SessionAnswer continue_newest(store::Profile& profile);

} // namespace mines::play
