#include "mines/play/session.hpp"

namespace mines::play {

Session::Session(Recording recording)
    : cursor(recording.rules.start.value_or(recording.rules.level.size.centre())),
      recording_(std::move(recording)), game_(game_at_end(recording_)) {}

bool Session::needs_deal(Verb verb, Position at) const {
    return !recording_.layout && !game_.targets_of({verb, at}).empty();
}

void Session::lay(Layout layout) {
    recording_.layout = std::make_shared<const Layout>(std::move(layout));
    game_.lay(recording_.layout);
}

bool Session::play(Verb verb, Position at, Instant now) {
    if (game_.is_over()) {
        return false;
    }
    const bool changed = log_move(Entry::Kind::move, verb, at, now);
    settle(now);
    return changed;
}

bool Session::flag_around(Position number, Instant now) {
    const PlayerView& view = game_.view();
    const Neighbours unflagged = game_.unflagged_around(number);
    if (game_.is_over() || unflagged.empty() ||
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
    return true;
}

void Session::pause(Instant now) {
    clock_.run(false, now);
}

void Session::resume(Instant now) {
    clock_.run(game_.has_started() && !game_.is_over(), now);
}

bool Session::log_move(Entry::Kind kind, Verb verb, Position at, Instant now) {
    const Move move{verb, at, clock_.elapsed(now)};
    recording_.log.push_back({kind, move});
    recording_.clicks.count(verb);
    return game_.play(move);
}

void Session::settle(Instant now) {
    resume(now);
    result_ = game_.is_over() ? std::optional(result_of(recording_, game_)) : std::nullopt;
}

} // namespace mines::play
