#include "mines/play/session.hpp"

#include "mines/core/playback.hpp"
#include "mines/play/dealer.hpp"
#include "mines/play/internal/daily.hpp"

#include <utility>

namespace mines::play {
namespace {

constexpr Millis save_interval{1900}; // Just short of every second tick of the timer.

} // namespace

Session::Session(Keeper& keeper, Recording fresh)
    : GameInProgress(std::move(fresh)), keeper_(keeper), player_(keeper.player),
      ranked_(recording().origin == Origin::random || recording().origin == Origin::daily) {
    read_best();
}

Session::Session(Keeper& keeper, store::SavedGame saved)
    : GameInProgress(std::move(saved.recording), saved.progress.time), keeper_(keeper),
      player_(keeper.player),
      bytes_counted_(saved.hold.id == 0
                         ? 0
                         : stored_bytes(rules().level, std::ssize(recording().log), player_)),
      ranked_(saved.progress.ranked) {
    cursor = saved.progress.cursor;
    *hold_ = saved.hold;
    read_best();
}

bool Session::is_new_best() const {
    return ranked_ && game().status() == Status::won && (!best_ || game().time() < *best_);
}

void Session::read_best() {
    best_ = keeper_.attempt(
        [&](store::Store& store) { return store.best_time(contest_of(recording()), player_); });
}

void Session::abandon(Instant now) {
    if (is_under_way()) {
        abandoned_ = true;
        pause(now);
    }
}

void Session::pause(Instant now) {
    GameInProgress::pause(now);
    // A finished game is saved again only if its last save failed.
    if (can_move() || hold_->entries < recording().log.size()) {
        save(now);
    }
}

void Session::tick(Instant now) {
    if (clock().is_running() && now - saved_at_ >= save_interval) {
        save(now);
    }
}

Outcome Session::outcome() const {
    return abandoned_ && !game().is_over() ? Outcome::abandoned : outcome_of(game().status());
}

void Session::log_grew(Instant now) {
    ranked_ = ranked_ && recording().log.back().is_move();
    save(now);
}

void Session::save(Instant now) {
    if (recording().log.empty() || is_taken_over()) {
        return;
    }
    saved_at_ = now;
    if (const Recording& game = recording();
        game.layout && !hold_->has_layout && game.day == 0 && game.origin != Origin::random) {
        keeper_.attempt([&](store::Store& store) { note_shown(store, player_, *game.layout); });
    }
    if (first_outcome_ == Outcome::unfinished) {
        first_outcome_ = outcome();
    }
    store::Progress progress{outcome(),
                             first_outcome_,
                             game().has_started(),
                             ranked_,
                             clock().elapsed(now),
                             cursor,
                             result() ? result()->metrics.bbbv : 0,
                             game().cells_opened(),
                             result() ? std::optional(result()->metrics.solved_bbbv)
                                      : std::nullopt};
    const bool is_ours = keeper_.save(hold_, player_, recording(), progress, now);
    const std::int64_t bytes = stored_bytes(rules().level, std::ssize(recording().log), player_);
    keeper_.count_stored(bytes - std::exchange(bytes_counted_, bytes), now);
    ranked_ = progress.ranked;
    if (!is_ours) { // What was not saved must not be shown.
        cut_off(hold_->entries, now);
    }
}

std::unique_ptr<Session> continue_game(Keeper& keeper, GameId id) {
    auto saved = keeper.attempt([&](store::Store& store) { return store.take_over(id); });
    if (!saved && keeper.trouble) {
        saved = keeper.attempt([&](store::Store& store) { return store.borrow(id); });
    }
    return saved ? std::make_unique<Session>(keeper, std::move(*saved)) : nullptr;
}

std::unique_ptr<Session> play_on(Keeper& keeper, const Recording& game, int steps) {
    Playback playback(game);
    playback.seek(steps);
    // Alone, a player would not have outlived the mines that a match forgives.
    while (playback.game().is_over() || playback.game().hits() > 0) {
        playback.seek(playback.position() - 1);
    }
    store::SavedGame start{same_board(game)};
    start.recording.origin = Origin::retried;
    start.recording.log = surviving_moves(playback.played());
    for (const Entry& entry : start.recording.log) {
        start.recording.clicks.count(entry.move.verb);
    }
    const Position start_cell = game.rules.start.value_or(game.rules.level.size.centre());
    start.progress = {.time = playback.game().time(),
                      .cursor = start.recording.log.empty() ? start_cell
                                                            : start.recording.log.back().move.at};
    return std::make_unique<Session>(keeper, std::move(start));
}

std::optional<Summary> game_to_continue(Keeper& keeper) {
    return keeper.attempt(
        [&](store::Store& store) { return store.newest_playable(keeper.player); });
}

std::unique_ptr<Session> continue_newest(Keeper& keeper) {
    const std::optional<Summary> game = game_to_continue(keeper);
    return game ? continue_game(keeper, game->id) : nullptr;
}

} // namespace mines::play
