#pragma once

#include "lobby.hpp"
#include "match.hpp"

namespace mines::together {

/// Gives `done` the config's own board, or else a no-guess one from its entropy. It gets nothing if
/// none is found quickly that its opening does not clear.
void deal_aside(const LobbyConfig& config, const Terms& terms, Instant now,
                std::function<void(std::optional<Deal>, Instant)> done);

} // namespace mines::together
