#pragma once

#include "game/play/match_session.hpp"
#include "play_setup.hpp"

namespace mines::commands {

using FindSeat = std::function<play::SeatRequest(together::Connector&)>;

[[nodiscard]] std::unique_ptr<together::Connector> connector_for(const Invocation& call,
                                                                 std::function<void()> wake);
void sit_by_lines(const Invocation& call, typed::Dialogue& dialogue, const FindSeat& find_seat);

} // namespace mines::commands
