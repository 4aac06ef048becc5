#pragma once

#include "session.hpp"

/// The daily board. A day is a UTC date written as the number YYYYMMDD, such as 20260314.
namespace mines::play {

[[nodiscard]] int day_before(int day);
/// Reads YYYY-MM-DD. Throws a Fault for anything else, and for a day after `latest`.
[[nodiscard]] int parse_day(std::string_view text, int latest);

/// Call this before showing a player the mines of any board. If the board is a daily that they
/// could still rank on, their try becomes practice. Throws a Fault if that cannot be stored.
void note_shown(store::Store& store, const std::string& player, const Layout& layout);
/// True for the seed of today's or tomorrow's daily. Other freshly dealt boards skip `note_shown`.
[[nodiscard]] bool is_seed_of_daily(Seed seed);

/// Continues the player's first try at that day's board, or starts a new try. A new try is practice
/// if the day is not `current`, or if the player has tried or seen the board.
[[nodiscard]] std::unique_ptr<Session> session_for_day(store::Profile& profile, int day,
                                                       int current, bool question_marks);

struct DailyResult {
    std::optional<Summary> first_try;
    int place = 0; ///< 0 unless the first try has ended and ranks.
    int players = 0;
    int streak = 0; ///< Days won in a row, up to this day (or the day before, if unfinished).

    [[nodiscard]] bool is_finished() const {
        return first_try && first_try->outcome != Outcome::unfinished;
    }
};

store::Answer<DailyResult> daily_result(store::Profile& profile, int day);

} // namespace mines::play
