#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/no_guess.hpp"

namespace mines::solver {

/// How long a player is kept waiting for such a board.
[[nodiscard]] std::int64_t steps_to_deal(const Rules& rules);

/// The one dealer, for solo games and matches. The same rules, draws and first reveal give the same
/// board on every platform. Nothing if none is found within the budget: a board is never dealt in
/// another way than was asked.
[[nodiscard]] std::optional<Layout> deal_board(const Rules& rules, Position first, Random& random,
                                               Budget budget);

/// For rules whose grade was not found: the nearest that this seed gives quickly.
[[nodiscard]] std::optional<Dealing> nearest_grade(Rules rules, Position first, Seed seed,
                                                   const std::atomic<bool>* stop = nullptr);

} // namespace mines::solver
