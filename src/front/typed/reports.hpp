#pragma once

#include "game/request/request.hpp"
#include "game/words/words.hpp"
#include "mines/solver/review.hpp"

#include <ostream>

/// What the commands `review` and `scores` print, which the spoken menu reads out too.
namespace mines::typed {

/// Which game it is, its gambles and its fatal move, each with its reason, then the longest pauses
/// and a summary.
void print_review(std::ostream& out, const words::Words& words, const Recording& game,
                  std::span<const solver::Judgement> judgements);

/// Which leaderboards to print, and how.
struct ScoresWanted {
    request::Request asked;
    /// Another player's custom levels are left out of this player's list, unless they are asked
    /// for.
    std::optional<std::string> reader;
    store::GameQuery wins = store::GameQuery::leaders({}); ///< Its contest is filled in for each.
    bool every_win = false; ///< Otherwise each player's best, and only the latest dailies.
};

/// The leaderboards that are wanted and have a win.
[[nodiscard]] std::vector<store::GameQuery> leaderboards_for(store::Store& store,
                                                             const ScoresWanted& wanted);
void print_scores(std::ostream& out, const words::Words& words, store::Store& store,
                  const ScoresWanted& wanted);

} // namespace mines::typed
