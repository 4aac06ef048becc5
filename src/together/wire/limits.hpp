#pragma once

#include "platform/os/instant.hpp"
#include "together/table/limits.hpp"

/// The limits of a connection. docs/protocol.md states them.
namespace mines::together {

inline constexpr int protocol_version = 1;

inline constexpr std::size_t longest_client_line = 4 << 10; ///< In bytes, as are the next two.
inline constexpr std::size_t longest_server_line = 256 << 10;
inline constexpr std::size_t largest_backlog = 4 << 20;

/// A client may send one line per `time_a_line`, and run `lines_in_a_burst` ahead of that rate.
inline constexpr Millis time_a_line{5};
inline constexpr int lines_in_a_burst = 400;
/// Unused allowance is saved up, because a stalled link delivers all its lines at once.
inline constexpr int most_lines_at_once = lines_in_a_burst + time_to_return / time_a_line;

inline constexpr Millis time_for_hello{3000};
inline constexpr Millis time_for_welcome{4000}; ///< Counted from the moment of dialling.
inline constexpr Millis heartbeat{5000};
inline constexpr Millis longest_silence{15'000};

inline constexpr Millis time_a_wrong_code{1000}; ///< Wrong codes are limited for each address.
inline constexpr int wrong_codes_in_a_burst = 5;

inline constexpr int most_remote_connections = 64;
inline constexpr int most_nearby_connections = 900;

} // namespace mines::together
