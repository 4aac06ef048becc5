#pragma once

#include "dialogue.hpp"
#include "game/learn/runner.hpp"

namespace mines::typed {

/// Plays the course or a drill by typed commands, until it ends or the player leaves.
void learn_by_lines(Dialogue& dialogue, learn::Runner&& runner);

} // namespace mines::typed
