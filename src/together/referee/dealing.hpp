#pragma once

#include "lobby.hpp"
#include "match.hpp"

namespace mines::together {

/// Deals through `config.run_aside`, and gives `done` the config's fixed board or a new no-guess
/// one. `done` gets nothing if no board is found quickly, or if the opening alone would clear it.
void deal_aside(const LobbyConfig& config, const Terms& terms, Instant now,
                std::function<void(std::optional<Deal>, Instant)> done);

} // namespace mines::together
