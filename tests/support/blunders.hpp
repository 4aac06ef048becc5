#pragma once

#include "support/pictures.hpp"

namespace mines::test {

/// A reveal in the last row shows 1-2-1-2-1 under the covered rows.
inline const Rows flat_edge{".....*.", "*.*.*.*", ".......", "......."};

/// It opens that edge, waits, and steps on a mine that the edge proves.
inline Recording blundered_game(Millis pause) {
    Recording game = recording_from(flat_edge);
    game.log = {{.move = {Verb::reveal, {3, 0}}}, {.move = {Verb::reveal, {1, 0}, pause}}};
    return game;
}

} // namespace mines::test
