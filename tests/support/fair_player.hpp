#pragma once

#include "game/play/solo.hpp"
#include "mines/solver/hint.hpp"

namespace mines::test {

inline play::Answer send(play::Solo& solo, Move move) {
    const auto dealer = solo.dealer_for(move);
    return solo.play(move, {}, dealer ? dealer(nullptr) : play::Dealt());
}

/// The move that a hint gives, which is a guess only where one is needed.
inline Move hinted_move(const Game& game) {
    if (!game.has_started()) {
        return {Verb::reveal, game.size().centre()};
    }
    const solver::Hint hint = solver::hint_for(game.view(), {}, [](Position) { return false; });
    return {game.face_at(hint.cell) == Face::flag ? Verb::flag : Verb::reveal, hint.cell};
}

} // namespace mines::test
