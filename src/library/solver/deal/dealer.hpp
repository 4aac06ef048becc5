#pragma once

#include "mines/core/recording.hpp"
#include "mines/solver/no_guess.hpp"

namespace mines::solver {

/// Returns the budget, in steps, that a player is kept waiting while such a board is dealt.
[[nodiscard]] std::int64_t steps_to_deal(const Rules& rules);

/// Deals every board, solo or match. The same rules, random draws and first reveal give the same
/// board on every platform. Returns nothing if the budget runs out: it never falls back on a kind
/// of board that was not asked for.
[[nodiscard]] std::optional<Layout> deal_board(const Rules& rules, Position first, Random& random,
                                               Budget budget);

/// After dealing a grade has failed, finds the closest other grade that this seed deals quickly.
[[nodiscard]] std::optional<Dealing> nearest_grade(Rules rules, Position first, Seed seed,
                                                   const std::atomic<bool>* stop = nullptr);

} // namespace mines::solver
