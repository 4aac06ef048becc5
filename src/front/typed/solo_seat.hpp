#pragma once

#include "game/play/session.hpp"
#include "typed_seat.hpp"

namespace mines::typed {

/// Plays until the game ends, the player quits or the input runs out. By ear it outlasts the
/// game, until a word of the menu.
void play_by_lines(Dialogue& dialogue, std::unique_ptr<play::Session>& session, bool staged_hints);

} // namespace mines::typed
