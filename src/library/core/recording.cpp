#include "mines/core/recording.hpp"

namespace mines {

void Clicks::count(Verb verb) {
    switch (verb) {
    case Verb::reveal: ++left; break;
    case Verb::flag: ++right; break;
    case Verb::chord: ++chord; break;
    }
}

Recording recording_of(Layout layout, std::optional<Position> start) {
    return {.rules = {.level = layout.level(), .start = start},
            .origin = Origin::loaded,
            .layout = std::make_shared<const Layout>(std::move(layout))};
}

std::vector<Entry> surviving_moves(std::span<const Entry> log) {
    std::vector<Entry> moves;
    for (const Entry& entry : log) {
        if (entry.is_move()) {
            moves.push_back(entry);
        }
        for (bool undoing = entry.kind == Entry::Kind::undo; undoing && !moves.empty();) {
            undoing = moves.back().kind == Entry::Kind::joined_move;
            moves.pop_back();
        }
    }
    return moves;
}

Clicks clicks_in(std::span<const Entry> log) {
    Clicks clicks;
    for (const Entry& entry : log) {
        if (entry.kind == Entry::Kind::move) {
            clicks.count(entry.move.verb);
        }
    }
    return clicks;
}

int flags_in(std::span<const Entry> log) {
    return static_cast<int>(std::ranges::count_if(
        log, [](const Entry& entry) { return entry.is_move() && entry.move.verb == Verb::flag; }));
}

std::optional<Position> first_reveal(const Recording& recording) {
    Game game = game_at_start(recording);
    for (const Entry& entry : surviving_moves(recording.log)) {
        game.play(entry.move);
        if (game.has_started()) {
            return game.status() == Status::lost ? std::nullopt : std::optional(entry.move.at);
        }
    }
    return std::nullopt;
}

Game game_at_start(const Recording& recording) {
    Game game(recording.rules.level, recording.rules.question_marks, mode_of(recording.origin));
    game.lay(recording.layout);
    return game;
}

Game game_at_end(const Recording& recording) {
    Game game = game_at_start(recording);
    for (const Entry& entry : surviving_moves(recording.log)) {
        game.play(entry.move);
    }
    return game;
}

} // namespace mines
