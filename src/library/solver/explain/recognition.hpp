#pragma once

#include "library/solver/logic/pairs.hpp"
#include "mines/solver/pattern.hpp"

/// `recognise` names a deduction's pattern from how its clues lie. On hexagons, it finds only the
/// patterns that do not depend on clues being in a straight line or at a right angle.
namespace mines::solver {

struct NamedPair {
    Pattern pattern;
    Links clues; ///< The greater, the lesser, and then the rest of a 1-2-1 or a 1-2-2-1.
};

[[nodiscard]] NamedPair recognise(const Field& field, const Pair& pair);

/// Names the pattern of three or more clues that prove something only together.
[[nodiscard]] Pattern recognise(const Field& field, std::span<const Cell> clues);

} // namespace mines::solver
