#pragma once

#include "game/play/solo.hpp"
#include "typed_seat.hpp"

namespace mines::typed {

/// Plays until the game ends, the player quits or the input runs out. By ear it outlasts the
/// game, until a word of the menu.
void play_by_lines(Dialogue& dialogue, play::Solo& solo);

} // namespace mines::typed
