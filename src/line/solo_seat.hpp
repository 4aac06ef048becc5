#pragma once

#include "dialogue.hpp"
#include "play/session.hpp"

namespace mines::line {

/// Plays until the game ends, the player quits or the input runs out.
void play_by_lines(Dialogue& dialogue, std::unique_ptr<play::Session>& session, bool staged_hints);

} // namespace mines::line
