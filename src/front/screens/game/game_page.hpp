#pragma once

#include "front/screens/board/live_board.hpp"
#include "front/screens/context.hpp"

/// What a solo game adds to the page of its board.
namespace mines::screens {

/// Sets the title, and the bar that fills toward the time to beat.
void show_header(BoardPage& page, const Look& look, const play::Session& session, Instant now);
/// Says what to do next, where the board does not make that plain. Usually nothing.
void show_next_step(BoardPage& page, const Context& context, const play::GameInProgress& game,
                    bool flag_mode);
/// Shows notices, and what stands in the way of saving. They show in every state of the game.
void show_warnings(BoardPage& page, const Context& context, const play::Session& session);

/// These three set the tips for each state of the game.
void offer_in_play(BoardPage& page, const Context& context, const LiveBoard& board);
void offer_while_paused(BoardPage& page, const Context& context);
struct EndOffers {
    bool drill;
    bool daily_line;
    bool hardest_step = false;
    bool shortest_way = false;
};
void offer_at_end(BoardPage& page, const Context& context, const ShownBoard& board,
                  EndOffers offers);

} // namespace mines::screens
