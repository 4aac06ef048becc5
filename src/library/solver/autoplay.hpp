#pragma once

#include "library/solver/guess/guesser.hpp"
#include "mines/core/deal.hpp"

#include <map>

namespace mines::solver {

/// Returns the solver's first reveal: a corner, or a little way in if it is sure to open an area.
[[nodiscard]] Position autoplay_start(Size size, FirstClick rule);

/// Plays one level by itself, game after game.
class Autoplayer {
public:
    /// Any `dealing` but those of fair guesses is played as an ordinary board.
    Autoplayer(Level level, FirstClick rule, Dealing dealing = Dealing::plain)
        : level_(level), rule_(rule), dealing_(dealing) {}

    /// Plays the board that this seed deals, and says whether it won.
    [[nodiscard]] bool wins(Seed seed);

private:
    Cell guess_in(Field& field, Guesser& guesser);

    Level level_;
    FirstClick rule_;
    Dealing dealing_;
    Counter counter_;
    /// Caches guesses by position. Games begin alike, so a third of all guesses are found here.
    std::map<std::vector<int>, Cell> first_guesses_;
};

struct Interval {
    double low;
    double high;
};

/// Wilson's 95% interval for the chance of a win.
[[nodiscard]] Interval confidence_interval(std::int64_t wins, std::int64_t games);

} // namespace mines::solver
