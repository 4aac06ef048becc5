#pragma once

#include "match_seat.hpp"

namespace mines::screens {

/// What shows where there is no board yet: the connecting, a refusal, or the seats as they fill.
void draw_waiting(Canvas& canvas, const Context& context, const MatchSeat& seat);

} // namespace mines::screens
