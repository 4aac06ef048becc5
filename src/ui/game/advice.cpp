#include "advice.hpp"

namespace mines::ui {

IdleMove explain_idle(const Look& look, const Game& game, Move move) {
    const text::Words& words = look.words;
    if (!game.view().is_open(move.at)) {
        return {words(move.verb == Verb::reveal ? "idle.flagged" : "idle.not_a_number")};
    }
    const int number = game.view().number_at(move.at);
    const Neighbours covered = game.view().covered_around(move.at);
    const Neighbours unflagged = game.unflagged_around(move.at);
    const int flags = covered.size() - unflagged.size();
    if (flags > number) {
        return {words("idle.too_many_flags", number, flags),
                game.size().around(move.at,
                                   [&](Position at) { return game.face_at(at) == Face::flag; })};
    }
    if (unflagged.empty()) {
        return {words("idle.finished")};
    }
    if (move.verb == Verb::flag) {
        return {flags == number ? words("idle.has_flags", number)
                                : words("idle.too_many_cells", number, covered.size()),
                unflagged};
    }
    return {words("idle.too_few_flags", number, words.count("idle.flags", number - flags)),
            unflagged};
}

std::string next_step(const Look& look, const play::Session& session) {
    const Game& game = session.game();
    if (!game.has_started()) {
        if (session.rules().start) {
            return look.words("game.start_here");
        }
        return session.recording().layout ? "" : look.words("game.start_anywhere");
    }
    if (game.mines_left() < 0) {
        return look.words("game.too_many_flags");
    }
    return game.mines_left() == 0 ? look.words.count("game.open_the_rest", game.cells_left()) : "";
}

} // namespace mines::ui
