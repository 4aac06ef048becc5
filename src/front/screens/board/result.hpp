#pragma once

#include "board_page.hpp"
#include "mines/core/metrics.hpp"

/// What is said when a game ends, in play and in a replay. Plain words come first.
namespace mines::screens {

void show_headline(BoardPage& page, const Look& look, const Result& result);
/// Shows how far a lost game got, then 3BV and the rest, then the game ID.
void show_figures(BoardPage& page, const Look& look, const Result& result,
                  const Recording& recording, const Game& game, int fewest_clicks, Need need);

void show_share_cleared(BoardPage& page, const Look& look, const Game& game);

} // namespace mines::screens
