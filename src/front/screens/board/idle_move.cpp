#include "idle_move.hpp"

namespace mines::screens {

IdleMove explain_idle(const Look& look, const ShownBoard& board, Move move) {
    const words::Words& words = look.words;
    if (!board.view().is_open(move.at)) {
        return {words(move.verb == Verb::reveal ? "idle.flagged" : "idle.not_a_number")};
    }
    if (move.verb == Verb::reveal) {
        return {words("idle.no_assists", look.label(Action::chord))};
    }
    const int number = board.view().number_at(move.at);
    const Neighbours covered = board.view().covered_around(move.at);
    const Neighbours unflagged = board.unflagged_around(move.at);
    const int flags = covered.size() - unflagged.size();
    if (flags > number) {
        return {words("idle.too_many_flags", number, flags),
                board.size().around(move.at,
                                    [&](Position at) { return board.face_at(at) == Face::flag; })};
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

} // namespace mines::screens
