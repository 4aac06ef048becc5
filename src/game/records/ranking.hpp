#pragma once

#include "mines/core/recording.hpp"

/// Which games rank, and which count toward a streak. docs/records.md gives the rules in words.
namespace mines {

/// Why a game has no place on the leaderboards. Of several reasons, the last in this list stands.
/// They are stored by number.
enum class Unranked : std::uint8_t {
    no,
    interrupted, ///< The clock stood still while the board could be read.
    too_fast,    ///< A guest made more moves a second than a hand can.
    one_click,   ///< The first reveal cleared the board.
    practice,    ///< The board could be known, or the game had a hint, the odds or an undo.
    imported,
    match,
};

[[nodiscard]] std::string_view name_of(Unranked reason);

/// Only such a win continues a streak, so help has something to cost until this is false.
[[nodiscard]] constexpr bool is_unaided(Unranked reason) {
    return reason < Unranked::practice;
}

/// Games on such boards are practice, and streaks and mastery leave them out.
[[nodiscard]] constexpr bool could_be_known(Origin origin) {
    return origin != Origin::random && origin != Origin::daily;
}

/// What a ranked game comes to that was left with its board in view. If the player is back in time,
/// the clock has run on. Otherwise it has stood still, and the game is interrupted.
[[nodiscard]] constexpr bool is_back_in_time(Millis away) {
    return away >= Millis{} && away <= std::chrono::minutes(2);
}

/// What the recording's latest entry has cost the game, which stands as `game` after it.
[[nodiscard]] Unranked cost_of_last_entry(const Recording& recording, const Game& game,
                                          bool is_guest);

} // namespace mines
