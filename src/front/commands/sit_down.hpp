#pragma once

#include "sit_by_lines.hpp"

namespace mines::commands {

/// Plays at a table, on the full screen or by lines, and gives the exit status.
int sit_down(const Invocation& call, PlaySetup& setup, const FindSeat& find_seat);

} // namespace mines::commands
