#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/no_guess.hpp"

namespace mines::solver {

/// The one dealer, for solo games and matches. The same rules, draws and first reveal give the same
/// board on every platform. Nothing if none is found within the budget: a board is never dealt in
/// another way than was asked.
[[nodiscard]] inline std::optional<Layout> deal_board(const Rules& rules, Position first,
                                                      Random& random,
                                                      Budget budget = Budget(dealing_steps)) {
    if (rules_of(rules.dealing).is_no_guess) {
        return lay_no_guess(rules.level, rules.first_click, first, random, budget);
    }
    return Layout(lay_mines(rules.level, rules.first_click, first, random));
}

} // namespace mines::solver
