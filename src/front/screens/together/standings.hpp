#pragma once

#include "front/screens/board/notes.hpp"
#include "together/table/table.hpp"

namespace mines::screens {

/// The colours of a co-op seat's cursor, and at the end of the cells that it opened.
[[nodiscard]] Role role_of_seat(int seat);
/// The one letter that marks this seat in a cell of the board.
[[nodiscard]] std::string initial_of(const Table& table, int seat);

/// A bar for each seat, within `room`. If not all fit, the leaders and the reader are kept.
[[nodiscard]] std::vector<Note> standings_notes(const Look& look, const Table& table, Millis clock,
                                                Point room);

} // namespace mines::screens
