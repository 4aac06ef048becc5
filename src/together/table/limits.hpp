#pragma once

#include "mines/core/game.hpp"

/// The limits of a table. docs/protocol.md states them.
namespace mines {

inline constexpr int largest_area = 2500;
inline constexpr int fewest_seats = 2;
inline constexpr int most_seats_at_any_table =
    std::ranges::max(all_modes, {}, &ModeRules::most_seats).most_seats;
inline constexpr int most_watchers = 32;
inline constexpr int best_bot = 5;
inline constexpr std::size_t longest_name = 100; ///< In characters, not bytes.

inline constexpr Millis countdown_time{3000};
inline constexpr Millis time_to_return{60'000};
/// Other players cannot remove a flag this new, since they acted before they could see it.
inline constexpr Millis flag_is_fresh{500};
/// How many times flags may be placed on one board, shared equally among its players. Every other
/// move removes a flag or opens a cell, so this limits the size of a match's record.
inline constexpr int most_flags = 2500;
inline constexpr Millis time_between_points{500};
/// How long a rematch waits for someone who neither answers nor opens a cell.
inline constexpr Millis time_to_answer{30'000};

} // namespace mines
