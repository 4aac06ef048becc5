#pragma once

#include "game/records/statistics.hpp"
#include "mines/core/fault.hpp"

#include <atomic>

namespace mines::play {

/// A game that is dealt at its first reveal. Without a seed, the clock gives one.
[[nodiscard]] Recording new_game(const Rules& rules, std::optional<Seed> seed = {});

/// A new game under `rules`, or the last board again if boards of that level cannot be dealt.
[[nodiscard]] Recording next_game(const Recording& last, const Rules& rules);
/// The same board again, with a mark on the cell where that game began.
[[nodiscard]] Recording same_board(const Recording& last);

/// Deals the mines. The same rules, seed and first reveal give the same layout on every platform.
/// Returns nothing if no no-guess board is found, and never falls back on an ordinary board.
[[nodiscard]] std::optional<Layout> try_deal(const Rules& rules, Seed seed, Position first,
                                             const std::atomic<bool>* stop = nullptr);
/// Like `try_deal`, but throws the Fault of `refusal_to_deal` if no board is found.
[[nodiscard]] Layout deal(const Rules& rules, Seed seed, Position first);

/// Such a board can be dealt, since it is an ordinary one, but not played by those rules.
[[nodiscard]] bool is_too_large_to_be_fair(const Rules& rules);
/// What to offer where `try_deal` finds no board: the nearest grade, or else fewer mines.
[[nodiscard]] std::optional<Rules> rules_to_offer(const Rules& rules, Seed seed, Position first,
                                                  const std::atomic<bool>* stop = nullptr);
/// Says that no board was found, and names the offer as options that a script could use.
[[nodiscard]] Fault refusal_to_deal(const Rules& rules, const std::optional<Rules>& offer);

inline constexpr Level daily_level = intermediate;

/// The board that everyone plays on that day. Every version of the program must deal the same one.
[[nodiscard]] Recording daily_game(int day);
[[nodiscard]] Recording undealt_daily(int day);

} // namespace mines::play
