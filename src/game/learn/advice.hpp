#pragma once

#include "drill.hpp"
#include "game/store/learning.hpp"
#include "time_costs.hpp"

namespace mines::learn {

/// What to work on at one level, and the evidence for it.
struct Advice {
    enum class Kind : std::uint8_t {
        play_more,
        patience, ///< The player guessed while a single number proved a cell safe.
        care,     ///< The player opened mines that a single number proved.
        pattern,
        guessing,
        efficiency,
        speed,
        slowness, ///< One pattern or habit costs the most time.
    };
    Kind kind = Kind::play_more;
    std::optional<solver::Pattern> pattern;
    int games = 0; ///< The number of games that the advice is based on.
    /// How often the fault occurred. For `efficiency` a percentage, and for `speed` all mistakes.
    int figure = 0;
    TimeCost cost{}; ///< For `slowness`.
};

/// `mistakes` says how often each pattern was overlooked in `games`. Only judged games count.
[[nodiscard]] Advice advice_from(Level level, std::vector<GameFigures> games,
                                 const std::map<std::string, int>& mistakes, const TimeCosts& time);

/// The drill that follows from the advice.
[[nodiscard]] Topic topic_for(const Advice& advice);

} // namespace mines::learn
