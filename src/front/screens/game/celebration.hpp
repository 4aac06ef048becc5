#pragma once

#include "front/screens/board/board_page.hpp"
#include "game/play/solo.hpp"

namespace mines::screens {

/// Starts the notes of a won game: "You won!", its time, and one line on what was good about it.
void show_win(BoardPage& page, const Look& look, const play::Session& session,
              const play::Ending& ending, bool is_large);
/// Adds the latest wins as a small chart, the streak, and a nudge toward the next level.
void show_form(BoardPage& page, const Look& look, const play::Session& session,
               const play::Ending& ending);
/// Adds the place on the leaderboard and the next time to beat, for a player who wants figures.
void show_standing(BoardPage& page, const Look& look, const play::Session& session,
                   const play::Ending& ending);

} // namespace mines::screens
