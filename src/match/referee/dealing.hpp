#pragma once

#include "match.hpp"
#include "mines/match/internal/hall.hpp"

namespace mines::match {

/// The house's own board, or else a no-guess one from its entropy. Nothing if none is found quickly
/// that its opening does not clear.
[[nodiscard]] std::optional<Deal> deal_in(const House& house, Level level);

} // namespace mines::match
