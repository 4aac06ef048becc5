#pragma once

#include "dialogue.hpp"

namespace mines::typed {

/// Carries out a request by typed lines, until that is finished, the player quits or the input
/// ends. By ear it goes on after that, and at any time a word leads to anything else that the full
/// screen's menu has.
void run(Dialogue& dialogue, const request::Request& first);

} // namespace mines::typed
