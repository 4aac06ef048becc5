#pragma once

#include "match_seat.hpp"

namespace mines::screens {

/// Draws a table that has no board yet: connecting, a refusal, or the seats as they fill.
void draw_waiting(Canvas& canvas, const Context& context, const MatchSeat& seat);

} // namespace mines::screens
