#include "game_in_progress.hpp"

namespace mines::play {

GameInProgress::GameInProgress(Recording recording, Millis elapsed)
    : cursor(recording.rules.start.value_or(recording.rules.level.size.centre())),
      recording_(std::move(recording)), game_(game_at_start(recording_)), clock_(elapsed) {
    replay();
}

bool GameInProgress::needs_deal(Verb verb, Position at) const {
    return can_move() && !recording_.layout && !game_.targets_of({verb, at}).empty();
}

void GameInProgress::lay(Layout layout) {
    recording_.layout = std::make_shared<const Layout>(std::move(layout));
    game_.lay(recording_.layout);
}

bool GameInProgress::misses_start(Verb verb, Position at) const {
    return recording_.day > 0 && verb == Verb::reveal && !game_.has_started() &&
           at != rules().start;
}

bool GameInProgress::can_be_helped() const {
    return can_move() && (game_.has_started() || (recording_.layout && !rules().start));
}

bool GameInProgress::play(Verb verb, Position at, Instant now, const solver::Decree& decree) {
    if (!can_move() || misses_start(verb, at)) {
        return false;
    }
    if (!decree.mines_to_flag.empty()) {
        return flag_all(decree.mines_to_flag, decree.fate, now);
    }
    if (decree.redrawn) {
        lay(*decree.redrawn);
    }
    const bool changed =
        log_move({Entry::Kind::move, {verb, at}, decree.fate, decree.redrawn.has_value()}, now);
    settle(now);
    return changed && !is_cut_off_;
}

bool GameInProgress::flag_around(Position number, Instant now) {
    const Neighbours unflagged = game_.flags_wanted_by(number);
    return !can_move() || unflagged.empty() ? play(Verb::flag, number, now)
                                            : flag_all(unflagged, Fate::luck, now);
}

bool GameInProgress::flag_all(const Neighbours& cells, Fate fate, Instant now) {
    Entry::Kind kind = Entry::Kind::move;
    for (const Position cell : cells) {
        while (game_.face_at(cell) != Face::flag) { // A question mark takes two turns.
            log_move({kind, {Verb::flag, cell}, fate}, now);
            kind = Entry::Kind::joined_move;
        }
    }
    settle(now);
    return !is_cut_off_;
}

/// Counts the actions back to the last one that changed the board. A win cannot be undone.
int GameInProgress::steps_to_undo() const {
    if (is_cut_off_ || game_.status() == Status::won) {
        return 0;
    }
    const auto last = std::find(steps_changed_.rbegin(), steps_changed_.rend(), true);
    return last == steps_changed_.rend() ? 0 : static_cast<int>(last - steps_changed_.rbegin()) + 1;
}

void GameInProgress::undo(Instant now) {
    if (const int steps = steps_to_undo(); steps > 0) {
        recording_.log.insert(recording_.log.end(), steps,
                              {Entry::Kind::undo, {.at = cursor, .elapsed = clock_.elapsed(now)}});
        game_ = game_at_start(recording_);
        replay();
        settle(now);
    }
}

void GameInProgress::note_help(Instant now) {
    if (can_move()) {
        recording_.log.push_back(
            {Entry::Kind::help, {.at = cursor, .elapsed = clock_.elapsed(now)}});
        log_grew(now);
    }
}

void GameInProgress::resume(Instant now) {
    clock_.run(game_.has_started() && can_move(), now);
}

void GameInProgress::cut_off(std::size_t entries, Instant now) {
    is_cut_off_ = true;
    recording_.log.resize(entries);
    game_ = game_at_end(recording_);
    result_.reset();
    clock_.run(false, now);
}

bool GameInProgress::log_move(Entry entry, Instant now) {
    entry.move.elapsed = clock_.elapsed(now);
    recording_.log.push_back(entry);
    if (entry.kind == Entry::Kind::move) {
        recording_.clicks.count(entry.move.verb);
    }
    return apply(entry);
}

bool GameInProgress::apply(const Entry& entry) {
    const bool changed = game_.play(entry.move);
    if (entry.kind == Entry::Kind::move || steps_changed_.empty()) {
        steps_changed_.push_back(changed);
    }
    return changed;
}

/// Plays the log on a game that is at its start.
void GameInProgress::replay() {
    steps_changed_.clear();
    for (const Entry& entry : surviving_moves(recording_.log)) {
        apply(entry);
    }
}

void GameInProgress::settle(Instant now) {
    GameInProgress::resume(now);
    result_ = game_.is_over() ? std::optional(result_of(recording_, game_)) : std::nullopt;
    log_grew(now);
}

} // namespace mines::play
