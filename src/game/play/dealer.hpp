#pragma once

#include "game/records/statistics.hpp"
#include "mines/core/fault.hpp"

#include <atomic>

/// Where games come from.
namespace mines::play {

/// A game that is dealt at its first reveal. Without a seed, the clock gives one.
[[nodiscard]] Recording new_game(const Rules& rules, std::optional<Seed> seed = {});

/// Another board under these rules, or the same board where its level cannot be dealt.
[[nodiscard]] Recording next_game(const Recording& last, const Rules& rules);
[[nodiscard]] Recording same_board(const Recording& last);

/// The layout that these rules, this seed and this first reveal give on every platform.
/// Nothing if no no-guess board was found: an ordinary one is never given in its place.
[[nodiscard]] std::optional<Layout> try_deal(const Rules& rules, Seed seed, Position first,
                                             const std::atomic<bool>* stop = nullptr);
/// The same, but where no board is found it throws the Fault of `refusal_to_deal`.
[[nodiscard]] Layout deal(const Rules& rules, Seed seed, Position first);

/// What to offer where `try_deal` finds no board: the nearest grade, or else fewer mines.
[[nodiscard]] std::optional<Rules> rules_to_offer(const Rules& rules, Seed seed, Position first,
                                                  const std::atomic<bool>* stop = nullptr);
/// Says that no board was found, and names the offer as options that a script could use.
[[nodiscard]] Fault refusal_to_deal(const Rules& rules, const std::optional<Rules>& offer);

inline constexpr Level daily_level = intermediate;

/// The UTC date, as YYYYMMDD.
[[nodiscard]] int day_of(std::chrono::system_clock::time_point time);
/// Everyone's board for that day. Every version must agree on it.
[[nodiscard]] Recording daily_game(int day);
/// That day's game before its mines are laid.
[[nodiscard]] Recording undealt_daily(int day);

} // namespace mines::play
