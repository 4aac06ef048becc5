#include "session.hpp"

#include "daily.hpp"
#include "dealer.hpp"
#include "mines/core/playback.hpp"

#include <utility>

namespace mines::play {
namespace {

constexpr Millis save_interval{1900}; // Just short of every second tick of the timer.

/// A save to retry later. It holds its own copy of the game, since the session may be gone by then.
store::SaveQueue::Save late_save(const std::shared_ptr<store::Claim>& claim,
                                 const std::string& player, const Recording& game,
                                 store::GameProgress progress) {
    const auto write = [claim, player, game, progress](store::Store& store) mutable {
        const bool has_result =
            progress.outcome == Outcome::won || progress.outcome == Outcome::lost;
        // If another process has taken the game over meanwhile, a win or a loss that the player saw
        // here is stored as a separate, unranked game.
        if (store::Claim fresh; !store.save(*claim, player, game, progress) && has_result) {
            progress.unranked = Unranked::practice;
            (void)store.save(fresh, player, game, progress);
        }
    };
    return {write, claim,
            Summary{.player = player,
                    .contest = contest_of(game),
                    .outcome = progress.outcome,
                    .time = progress.time},
            game.rules.level.size.area() + game.log.size() * sizeof(Entry)};
}

} // namespace

Session::Session(store::Profile& profile, Recording fresh)
    : GameInProgress(std::move(fresh)), profile_(profile),
      unranked_(could_be_known(recording().origin) ? Unranked::practice : Unranked::no) {
    read_best();
}

Session::Session(store::Profile& profile, store::SavedGame saved)
    : GameInProgress(std::move(saved.recording), saved.progress.time), profile_(profile),
      bytes_counted_(
          saved.claim.id == 0
              ? 0
              : store::stored_bytes(rules().level, std::ssize(recording().log), profile_.player)),
      unranked_(saved.progress.unranked) {
    cursor = saved.progress.cursor;
    *claim_ = saved.claim;
    read_best();
}

bool Session::is_new_best() const {
    return is_ranked() && game().status() == Status::won && (!best_ || game().time() < *best_);
}

void Session::read_best() {
    const std::optional<Summary> win =
        profile_
            .ask([&](store::Store& store) {
                return store.best_win(contest_of(recording()), profile_.player);
            })
            .or_empty();
    best_ = win ? std::optional(win->time) : std::nullopt;
}

void Session::abandon(Instant now) {
    if (is_under_way()) {
        abandoned_ = true;
        pause(now);
    }
}

void Session::pause(Instant now) {
    GameInProgress::pause(now);
    leave_in_view(now);
}

void Session::pause_in_view(Instant now) {
    unranked_ = clock().is_running() ? std::max(unranked_, Unranked::interrupted) : unranked_;
    pause(now);
}

void Session::wake(Instant since, Instant now) {
    if (clock().is_running() &&
        !(is_ranked() && is_back_in_time(std::chrono::floor<Millis>(now - since)))) {
        pause_in_view(since);
        resume(now);
    }
}

/// It is saved at once, or a kill could stop the clock for good with the board in view.
void Session::resume(Instant now) {
    if (const std::optional<Instant> since = std::exchange(left_at_, std::nullopt)) {
        wake(*since, now);
    }
    const bool was_running = clock().is_running();
    GameInProgress::resume(now);
    if (clock().is_running() && !was_running) {
        save(now);
    }
}

void Session::leave_in_view(Instant now) {
    left_at_ = clock().is_running() ? std::optional(now) : std::nullopt;
    // A finished game is saved again only if its last save failed.
    if (can_move() || claim_->entries < recording().log.size()) {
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
    unranked_ = std::max(unranked_, cost_of_last_entry(recording(), game(), profile_.is_guest));
    save(now);
    veiled_.reset();
    if (game().status() == Status::lost && is_ranked_on_record_ &&
        claim_->entries < recording().log.size()) {
        veiled_ = game().without_other_mines();
    }
}

void Session::save(Instant now) {
    if (recording().log.empty() || is_taken_over()) {
        return;
    }
    saved_at_ = now;
    if (const Recording& game = recording();
        game.layout && !claim_->layout && game.day == 0 && game.origin != Origin::random) {
        profile_.saves.add({[player = profile_.player, layout = game.layout](store::Store& store) {
            note_shown(store, player, *layout);
        }});
    }
    if (first_outcome_ == Outcome::unfinished) {
        first_outcome_ = outcome();
    }
    store::GameProgress progress{outcome(),
                                 first_outcome_,
                                 game().has_started(),
                                 unranked_,
                                 clock().elapsed(now),
                                 cursor,
                                 result() ? result()->metrics.bbbv : 0,
                                 game().cells_opened(),
                                 result() ? std::optional(result()->metrics.solved_bbbv)
                                          : std::nullopt,
                                 clock().is_running() ? std::optional(present()) : std::nullopt};
    bool is_ours = true;
    const auto write = [&](store::Store& store) {
        is_ours = store.save(*claim_, profile_.player, recording(), progress);
    };
    if (profile_.saves.try_now(write, claim_)) {
        is_ranked_on_record_ = progress.unranked == Unranked::no;
    } else {
        profile_.saves.postpone(late_save(claim_, profile_.player, recording(), progress), now);
    }
    const std::int64_t bytes =
        store::stored_bytes(rules().level, std::ssize(recording().log), profile_.player);
    profile_.count_stored(bytes - std::exchange(bytes_counted_, bytes), now);
    unranked_ = progress.unranked;
    if (!is_ours) { // What was not saved must not be shown.
        cut_off(claim_->entries, now);
    }
}

SessionAnswer continue_game(store::Profile& profile, GameId id) {
    auto saved = profile.ask([&](store::Store& store) { return store.take_over(id); });
    if (saved.fault) {
        saved = profile.ask([&](store::Store& store) { return store.load_unclaimed(id); });
    }
    if (!saved.value) {
        return {.fault = saved.fault};
    }
    store::GameProgress& progress = saved.value->progress;
    const bool was_left_in_view = progress.running_at && progress.unranked == Unranked::no;
    if (was_left_in_view) {
        const Millis away = present() - *progress.running_at;
        progress.time += is_back_in_time(away) ? away : Millis{};
        progress.unranked = is_back_in_time(away) ? Unranked::no : Unranked::interrupted;
    }
    auto session = std::make_unique<Session>(profile, std::move(*saved.value));
    if (was_left_in_view) {
        session->pause(std::chrono::steady_clock::now());
    }
    return {std::move(session)};
}

std::unique_ptr<Session> play_on(store::Profile& profile, const Recording& game, int steps) {
    Playback playback(game);
    playback.seek(steps);
    // Alone, a player would not have outlived the mines that a match forgives.
    while (playback.game().is_over() || playback.game().hits() > 0) {
        playback.seek(playback.position() - 1);
    }
    store::SavedGame start{same_board(game)};
    start.recording.origin = Origin::retried;
    for (const Entry& entry : surviving_moves(playback.played())) {
        start.recording.log.push_back({entry.kind, entry.move});
    }
    start.recording.clicks = clicks_in(start.recording.log);
    const Position start_cell =
        start.recording.rules.start.value_or(game.rules.level.size.centre());
    start.progress = {.time = playback.game().time(),
                      .cursor = start.recording.log.empty() ? start_cell
                                                            : start.recording.log.back().move.at};
    return std::make_unique<Session>(profile, std::move(start));
}

store::Answer<std::optional<Summary>> game_to_continue(store::Profile& profile) {
    return profile.ask([&](store::Store& store) { return store.newest_playable(profile.player); });
}

SessionAnswer continue_newest(store::Profile& profile) {
    SessionAnswer damaged;
    for (auto newest = game_to_continue(profile); newest.value || newest.fault;) {
        SessionAnswer answer = newest.value ? continue_game(profile, newest.value->id)
                                            : SessionAnswer{.fault = newest.fault};
        if (!answer.fault || answer.fault->cause != "store.damaged_game") {
            return answer;
        }
        damaged = std::move(answer);
        newest = profile.ask([&, id = newest.value->id](store::Store& store) {
            return store.newest_playable(profile.player, id);
        });
    }
    return damaged;
}

} // namespace mines::play
