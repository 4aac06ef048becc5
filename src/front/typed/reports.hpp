#pragma once

#include "game/request/request.hpp"
#include "game/words/words.hpp"
#include "mines/solver/review.hpp"

#include <ostream>

/// What the commands `review` and `scores` print, which the spoken menu reads out too.
namespace mines::typed {

/// The gambles and the fatal move, each with its reason, then the longest pauses and a summary.
void print_review(std::ostream& out, const words::Words& words, const Recording& game,
                  std::span<const solver::Judgement> judgements);

/// The contests that match a request for scores and have a leaderboard.
[[nodiscard]] std::vector<Contest> contests_for(store::Store& store, const request::Request& asked);
/// Prints those contests' leaderboards, with each player's best win or else with every win.
void print_scores(std::ostream& out, const words::Words& words, store::Store& store,
                  const request::Request& asked, bool every_win = false);

} // namespace mines::typed
