#pragma once

#include "session.hpp"

/// Days are as in a Recording: YYYYMMDD, by UTC.
namespace mines::play {

[[nodiscard]] int today();
[[nodiscard]] int day_before(int day);
/// Reads YYYY-MM-DD. Throws a Fault for anything else, and for a day after `latest`.
[[nodiscard]] int parse_day(std::string_view text, int latest);

/// Call it before showing a player the mines of any board. If it is a daily board that
/// they could still rank on, that try becomes practice. Throws a Fault if this cannot be stored.
void note_shown(store::Store& store, const std::string& player, const Layout& layout);
/// A quick test for freshly dealt boards: no other seed gives one that `note_shown` cares about.
[[nodiscard]] bool is_seed_of_daily(Seed seed);

/// A day before `current` is practice, and so is a board that the player has seen.
[[nodiscard]] std::unique_ptr<Session> session_for_day(store::Profile& profile, int day,
                                                       int current, bool question_marks);

/// How a player stands on one day's board.
struct DailyResult {
    std::optional<Summary> first_try;
    int place = 0; ///< 0 unless the first try has ended and ranks.
    int players = 0;
    int streak = 0; ///< Days in a row won on the day, up to this one or, if it is still open, the
                    ///< one before.

    [[nodiscard]] bool is_finished() const {
        return first_try && first_try->outcome != Outcome::unfinished;
    }
};

store::Answer<DailyResult> daily_result(store::Profile& profile, int day);

} // namespace mines::play
