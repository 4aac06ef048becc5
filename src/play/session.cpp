#include "mines/play/session.hpp"

#include "mines/play/dealer.hpp"

#include <utility>

namespace mines::play {
namespace {

constexpr Millis save_interval{1900}; // Just short of every second tick of the timer.

} // namespace

Session::Session(Keeper& keeper, Recording recording)
    : cursor(recording.rules.start.value_or(recording.rules.level.size.centre())), keeper_(keeper),
      player_(keeper.player), recording_(std::move(recording)), game_(game_at_start(recording_)),
      ranked_(recording_.origin == Origin::random || recording_.origin == Origin::daily) {
    replay();
    read_best();
}

Session::Session(Keeper& keeper, store::SavedGame saved)
    : Session(keeper, std::move(saved.recording)) {
    cursor = saved.progress.cursor;
    clock_ = Clock(saved.progress.time);
    ranked_ = saved.progress.ranked;
    *hold_ = saved.hold;
    bytes_counted_ = stored_bytes(rules().level, std::ssize(recording_.log), player_);
}

bool Session::is_new_best() const {
    return ranked_ && game_.status() == Status::won && (!best_ || game_.time() < *best_);
}

void Session::read_best() {
    best_ = keeper_.attempt(
        [&](store::Store& store) { return store.best_time(contest_of(recording_), player_); });
}

bool Session::needs_deal(Verb verb, Position at) const {
    return can_move() && !recording_.layout && !game_.targets_of({verb, at}).empty();
}

void Session::lay(Layout layout) {
    recording_.layout = std::make_shared<const Layout>(std::move(layout));
    game_.lay(recording_.layout);
}

bool Session::misses_start(Verb verb, Position at) const {
    return recording_.day > 0 && verb == Verb::reveal && !game_.has_started() &&
           at != rules().start;
}

bool Session::can_be_helped() const {
    return can_move() && (game_.has_started() || (recording_.layout && !rules().start));
}

bool Session::play(Verb verb, Position at, Instant now) {
    if (!can_move() || misses_start(verb, at)) {
        return false;
    }
    const bool changed = log_move(Entry::Kind::move, verb, at, now);
    settle(now);
    return changed && !taken_over_;
}

bool Session::flag_around(Position number, Instant now) {
    const PlayerView& view = game_.view();
    const Neighbours unflagged = game_.unflagged_around(number);
    if (!can_move() || unflagged.empty() ||
        view.covered_around(number).size() != view.number_at(number)) {
        return play(Verb::flag, number, now);
    }
    Entry::Kind kind = Entry::Kind::move;
    for (const Position cell : unflagged) {
        while (game_.face_at(cell) != Face::flag) { // A question mark takes two turns.
            log_move(kind, Verb::flag, cell, now);
            kind = Entry::Kind::joined_move;
        }
    }
    settle(now);
    return !taken_over_;
}

/// The keys back to the last one that changed the board. A win stands.
int Session::steps_to_undo() const {
    if (taken_over_ || game_.status() == Status::won) {
        return 0;
    }
    const auto last = std::find(steps_changed_.rbegin(), steps_changed_.rend(), true);
    return last == steps_changed_.rend() ? 0 : static_cast<int>(last - steps_changed_.rbegin()) + 1;
}

void Session::undo(Instant now) {
    if (const int steps = steps_to_undo(); steps > 0) {
        recording_.log.insert(recording_.log.end(), steps,
                              {Entry::Kind::undo, {.at = cursor, .elapsed = clock_.elapsed(now)}});
        game_ = game_at_start(recording_);
        replay();
        ranked_ = false;
        settle(now);
    }
}

void Session::note_help(Instant now) {
    if (can_move()) {
        recording_.log.push_back(
            {Entry::Kind::help, {.at = cursor, .elapsed = clock_.elapsed(now)}});
        ranked_ = false;
        save(now);
    }
}

void Session::abandon(Instant now) {
    if (is_under_way()) {
        abandoned_ = true;
        pause(now);
    }
}

void Session::pause(Instant now) {
    clock_.run(false, now);
    // A finished game is saved again only if its last save failed.
    if (can_move() || hold_->entries < recording_.log.size()) {
        save(now);
    }
}

void Session::resume(Instant now) {
    clock_.run(game_.has_started() && can_move(), now);
}

void Session::tick(Instant now) {
    if (clock_.is_running() && now - saved_at_ >= save_interval) {
        save(now);
    }
}

bool Session::log_move(Entry::Kind kind, Verb verb, Position at, Instant now) {
    const Move move{verb, at, clock_.elapsed(now)};
    recording_.log.push_back({kind, move});
    recording_.clicks.count(verb);
    return apply(recording_.log.back());
}

bool Session::apply(const Entry& entry) {
    const bool changed = game_.play(entry.move);
    if (entry.kind == Entry::Kind::move || steps_changed_.empty()) {
        steps_changed_.push_back(changed);
    }
    return changed;
}

/// Plays the log on a game that is at its start.
void Session::replay() {
    steps_changed_.clear();
    for (const Entry& entry : surviving_moves(recording_.log)) {
        apply(entry);
    }
}

Outcome Session::outcome() const {
    if (game_.is_over()) {
        return game_.status() == Status::won ? Outcome::won : Outcome::lost;
    }
    return abandoned_ ? Outcome::abandoned : Outcome::unfinished;
}

void Session::settle(Instant now) {
    resume(now);
    result_ = game_.is_over() ? std::optional(result_of(recording_, game_)) : std::nullopt;
    save(now);
}

void Session::save(Instant now) {
    if (recording_.log.empty() || taken_over_) {
        return;
    }
    saved_at_ = now;
    if (first_outcome_ == Outcome::unfinished) {
        first_outcome_ = outcome();
    }
    store::Progress progress{outcome(),
                             first_outcome_,
                             game_.has_started(),
                             ranked_,
                             clock_.elapsed(now),
                             cursor,
                             result_ ? result_->metrics.bbbv : 0};
    taken_over_ = !keeper_.save(hold_, player_, recording_, progress, now);
    const std::int64_t bytes = stored_bytes(rules().level, std::ssize(recording_.log), player_);
    keeper_.count_stored(bytes - std::exchange(bytes_counted_, bytes), now);
    ranked_ = progress.ranked;
    if (taken_over_) { // What was not saved must not be shown.
        recording_.log.resize(hold_->entries);
        game_ = game_at_end(recording_);
        result_.reset();
        clock_.run(false, now);
    }
}

std::unique_ptr<Session> continue_game(Keeper& keeper, GameId id) {
    auto saved = keeper.attempt([&](store::Store& store) { return store.take_over(id); });
    if (!saved && keeper.trouble) {
        saved = keeper.attempt([&](store::Store& store) { return store.borrow(id); });
    }
    return saved ? std::make_unique<Session>(keeper, std::move(*saved)) : nullptr;
}

std::optional<Summary> game_to_continue(Keeper& keeper) {
    return keeper.attempt(
        [&](store::Store& store) { return store.newest_playable(keeper.player); });
}

std::unique_ptr<Session> continue_newest(Keeper& keeper) {
    const std::optional<Summary> game = game_to_continue(keeper);
    return game ? continue_game(keeper, game->id) : nullptr;
}

std::unique_ptr<Session> daily_session(Keeper& keeper, int day, bool question_marks) {
    const std::optional<Summary> first_try =
        keeper.attempt([&](store::Store& store) { return store.daily_try(keeper.player, day); });
    if (auto session = first_try ? continue_game(keeper, first_try->id) : nullptr) {
        return session;
    }
    Recording game = daily_game(day);
    game.rules.question_marks = question_marks;
    game.origin = first_try ? Origin::retried : Origin::daily;
    return std::make_unique<Session>(keeper, std::move(game));
}

} // namespace mines::play
