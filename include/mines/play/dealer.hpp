#pragma once

#include "mines/core/recording.hpp"

/// Where games come from.
namespace mines::play {

/// A game that is dealt at its first reveal. Without a seed, the clock gives one.
[[nodiscard]] Recording new_game(const Rules& rules, std::optional<Seed> seed = {});

/// Another board of the same kind, or the same board where its kind cannot be dealt.
[[nodiscard]] Recording next_game(const Recording& last);
[[nodiscard]] Recording same_board(const Recording& last);

/// The layout that these rules, this seed and this first reveal give on every platform.
[[nodiscard]] Layout deal(const Rules& rules, Seed seed, Position first);

} // namespace mines::play
