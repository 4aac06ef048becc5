#pragma once

#include "mines/core/game.hpp"

/// Every limit of a match. docs/protocol.md states them.
namespace mines::match {

using Instant = std::chrono::steady_clock::time_point;

inline constexpr int protocol_version = 1;

inline constexpr int largest_area = 2500;
inline constexpr int fewest_seats = 2;
inline constexpr int most_watchers = 32;
inline constexpr int best_bot = 5;
inline constexpr std::size_t longest_name = 100; ///< In characters.

[[nodiscard]] constexpr int most_seats(Mode mode) {
    return mode == Mode::coop ? 8 : 16;
}

inline constexpr Millis countdown_time{3000};
inline constexpr Millis freeze_time{5000};
inline constexpr Millis time_to_return{60'000};
/// For this long a new flag stays, whatever another player does: they had not seen it yet.
inline constexpr Millis flag_is_fresh{500};
/// On one board. Every other move opens a cell, so this bounds the record.
inline constexpr int most_flag_changes = 5000;

inline constexpr std::size_t longest_request = 4 << 10; ///< These three are in bytes.
inline constexpr std::size_t longest_news = 256 << 10;
inline constexpr std::size_t largest_backlog = 4 << 20;

/// A client may send a line this often, and may be that many lines ahead of the rate.
inline constexpr Millis time_a_line{5};
inline constexpr int lines_in_hand = 400;
/// Unused lines are saved up, because a link that has stalled delivers all that it held at once.
inline constexpr int most_lines_at_once = lines_in_hand + time_to_return / time_a_line;

inline constexpr Millis time_for_hello{3000};
inline constexpr Millis time_for_welcome{4000}; ///< From dialling, with the connecting.
inline constexpr Millis heartbeat{5000};
inline constexpr Millis longest_silence{15'000};

inline constexpr Millis time_a_wrong_code{1000}; ///< From one address.
inline constexpr int wrong_codes_in_hand = 5;

inline constexpr int most_remote_connections = 64;
inline constexpr int most_nearby_connections = 900;

} // namespace mines::match
