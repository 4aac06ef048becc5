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
inline constexpr std::size_t longest_name = 100; ///< It counts characters.

inline constexpr Millis countdown_time{3000};
inline constexpr Millis time_to_return{60'000};
/// For this long a new flag stays, whatever another player does: they had not seen it yet.
inline constexpr Millis flag_is_fresh{500};
/// The flags that can be put on one board, in equal shares for its players. Every other move takes
/// one off or opens a cell, so this bounds the record.
inline constexpr int most_flags = 2500;
inline constexpr Millis time_between_points{500};
/// How long a rematch waits for someone who neither answers nor opens a cell.
inline constexpr Millis time_to_answer{30'000};

} // namespace mines
