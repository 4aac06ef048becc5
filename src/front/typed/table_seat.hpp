#pragma once

#include "dialogue.hpp"

namespace mines::typed {

/// Plays or watches until the match is decided or the player leaves. Throws the session's Fault if
/// the table is lost before that.
void match_by_lines(Dialogue& dialogue, const request::Request& asked);

} // namespace mines::typed
