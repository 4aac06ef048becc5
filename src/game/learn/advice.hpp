#pragma once

#include "game/store/learning.hpp"
#include "time_costs.hpp"

namespace mines::learn {

/// What to work on at one level, and the evidence for it.
struct Advice {
    enum class Kind : std::uint8_t {
        play_more,
        patience, ///< Guesses were made while one number showed a safe cell.
        care,     ///< Mines were opened that one number showed.
        pattern,
        guessing,
        efficiency,
        speed,
        slowness, ///< One pattern costs the most time.
    };
    Kind kind = Kind::play_more;
    std::optional<solver::Pattern> pattern;
    int games = 0; ///< How many it rests on.
    /// The times that it happened. For efficiency, the percentage, and for speed, all the mistakes.
    int figure = 0;
    double seconds = 0; ///< For slowness.
};

/// The latest games that have been judged, which are all that advice goes by.
[[nodiscard]] std::vector<store::GameFigures>
games_to_advise_on(std::span<const store::GameFigures> games);

/// `mistakes` counts those of the same games, by pattern.
[[nodiscard]] Advice advice_from(std::span<const store::GameFigures> games,
                                 const std::map<std::string, int>& mistakes, const TimeCosts& time);

} // namespace mines::learn
