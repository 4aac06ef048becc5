#pragma once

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
        slowness, ///< One pattern costs the most time.
    };
    Kind kind = Kind::play_more;
    std::optional<solver::Pattern> pattern;
    int games = 0; ///< The number of games that the advice is based on.
    /// How often the fault occurred. For `efficiency` a percentage, and for `speed` all mistakes.
    int figure = 0;
    double seconds = 0; ///< For `slowness`, the time that the pattern costs in each game.
};

/// Picks the games that advice is based on: those of the latest 50 that have been judged.
[[nodiscard]] std::vector<store::GameFigures>
games_to_advise_on(std::span<const store::GameFigures> games);

/// `mistakes` says how often each pattern was overlooked in `games`.
[[nodiscard]] Advice advice_from(std::span<const store::GameFigures> games,
                                 const std::map<std::string, int>& mistakes, const TimeCosts& time);

} // namespace mines::learn
