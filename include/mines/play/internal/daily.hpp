#pragma once

#include "mines/play/session.hpp"

/// Days are as in a Recording: YYYYMMDD, by UTC.
namespace mines::play {

[[nodiscard]] int today();
[[nodiscard]] int day_before(int day);
/// Reads YYYY-MM-DD. Throws a Fault for anything else, and for a day after `latest`.
[[nodiscard]] int parse_day(std::string_view text, int latest);

/// A day before `current` is practice.
[[nodiscard]] std::unique_ptr<Session> session_for_day(Keeper& keeper, int day, int current,
                                                       bool question_marks);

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

[[nodiscard]] DailyResult daily_result(Keeper& keeper, int day);

} // namespace mines::play
