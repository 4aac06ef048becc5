#pragma once

#include "match.hpp"

namespace mines::match {

/// A no-guess board that its opening does not clear. Nothing if none is found quickly.
[[nodiscard]] std::optional<Deal> deal_for_match(Level level, Seed seed);

/// A known board, from its own starting cell, or else from its first zero or its first safe cell.
/// Nothing if that opening clears it.
[[nodiscard]] std::optional<Deal> deal_of(const Recording& board);

} // namespace mines::match
