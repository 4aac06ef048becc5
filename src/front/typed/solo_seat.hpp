#pragma once

#include "game/play/solo.hpp"
#include "typed_seat.hpp"

namespace mines::typed {

/// Plays until the game ends, the player quits or the input runs out. In spoken mode the player can
/// still ask about a finished board, until they type a menu word such as "again".
void play_by_lines(Dialogue& dialogue, play::Solo& solo);

} // namespace mines::typed
