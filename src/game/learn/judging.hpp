#pragma once

#include "game/play/worker.hpp"
#include "game/store/learning.hpp"
#include "game/store/profile.hpp"

/// Stored games are judged when someone first wants their verdicts, which are then kept.
namespace mines::learn {

[[nodiscard]] store::Verdicts judge_game(GameId id, const Recording& recording,
                                         const std::atomic<bool>* stop = nullptr);

/// Judges a few of the player's newest unjudged games on this thread. Returns false if there were
/// none, or if their verdicts cannot be stored.
bool judge_newest(store::Profile& profile);

/// Judges games on the worker, a few at a time, for as long as it lives.
class BackgroundJudge {
public:
    /// `games(most)` picks the next games to judge. `kept(verdicts, now)` runs after each batch.
    using Games = std::function<std::vector<GameId>(int)>;
    using Kept = std::function<void(std::span<const store::Verdicts>, Instant)>;

    BackgroundJudge(store::Profile& profile, play::Worker& worker, Games games, Kept kept)
        : profile_(profile), worker_(worker), games_(std::move(games)), kept_(std::move(kept)) {}

    /// Takes on the next batch, unless one is under way.
    void go_on();
    /// True once no game is left to judge, or the verdicts cannot be stored.
    [[nodiscard]] bool is_finished() const { return is_finished_; }
    void stop() { job_.reset(); }

private:
    store::Profile& profile_;
    play::Worker& worker_;
    Games games_;
    Kept kept_;
    bool is_finished_ = false;
    bool has_failed_ = false;
    play::Worker::Ticket job_;
};

/// Loads games in order, up to a few megabytes. A damaged game comes back without a layout.
[[nodiscard]] std::vector<Recording> load_games(store::Profile& profile,
                                                std::span<const GameId> ids);
[[nodiscard]] std::vector<GameId> newest_unjudged(store::Profile& profile, int most);

} // namespace mines::learn
