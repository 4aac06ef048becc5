#pragma once

#include "library/solver/logic/pairs.hpp"
#include "mines/solver/pattern.hpp"

/// Tells which pattern a deduction is, from how its clues lie. Only those that go by the numbers
/// alone are found among hexagons.
namespace mines::solver {

struct NamedPair {
    Pattern pattern;
    Links clues; ///< The greater, the lesser, and then the rest of a 1-2-1 or a 1-2-2-1.
};

[[nodiscard]] NamedPair recognise(const Field& field, const Pair& pair);

/// For three clues or more that prove something only together.
[[nodiscard]] Pattern recognise(const Field& field, std::span<const Cell> clues);

} // namespace mines::solver
