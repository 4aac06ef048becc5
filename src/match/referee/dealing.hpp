#pragma once

#include "match.hpp"
#include "mines/match/internal/hall.hpp"

namespace mines::match {

/// Gives `done` the house's own board, or else a no-guess one from its entropy. It gets nothing if
/// none is found quickly that its opening does not clear.
void deal_aside(const House& house, Level level, Instant now,
                std::function<void(std::optional<Deal>, Instant)> done);

} // namespace mines::match
