#pragma once

#include "counter.hpp"
#include "mines/core/random.hpp"

namespace mines::solver {

/// Draws one of the layouts that fit the field, all of them equally likely, into `mines`, which has
/// a 0 or 1 for each Cell. Returns false if none fits, or if they cannot be counted exactly.
///
/// On the ground that no clue touches, `mines` changes as little as it can. So the draw is uniform
/// if that ground comes empty, or comes from a layout that was drawn uniformly itself.
[[nodiscard]] bool draw_layout(Field field, Counter& counter, Random& random, Budget& budget,
                               std::span<std::uint8_t> mines);

/// A number from 0 up to 1.
[[nodiscard]] inline double draw_fraction(Random& random) {
    return static_cast<double>(random.next() >> 11) * 0x1p-53;
}

} // namespace mines::solver
