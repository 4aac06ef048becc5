#pragma once

#include "dialogue.hpp"
#include "game/play/match_session.hpp"

namespace mines::typed {

/// Plays or watches until the match is decided or the player leaves. Throws the session's Fault if
/// the table is lost before that.
void match_by_lines(Dialogue& dialogue, play::MatchSession& session);

} // namespace mines::typed
