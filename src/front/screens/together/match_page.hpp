#pragma once

#include "match_seat.hpp"

namespace mines::screens {

/// The board with all that a match adds to it, from the countdown to the result. `prompt` is the
/// screen's own question, if it has one.
[[nodiscard]] BoardPage match_page(const Context& context, const MatchSeat& seat,
                                   const Canvas& canvas, const std::string& prompt, Instant now);

/// Draws the players' progress bars for someone who watches a race, and so sees no board.
void draw_bars(Canvas& canvas, const Context& context, const MatchSeat& seat, Instant now);

} // namespace mines::screens
