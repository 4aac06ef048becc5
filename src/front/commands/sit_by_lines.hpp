#pragma once

#include "game/play/match_session.hpp"
#include "play_setup.hpp"

namespace mines::cli {

using FindSeat = std::function<play::SeatRequest(match::Connector&)>;

[[nodiscard]] std::unique_ptr<match::Connector> connector_for(const Invocation& call,
                                                              std::function<void()> wake);
void sit_by_lines(const Invocation& call, line::Dialogue& dialogue, const FindSeat& find_seat);

} // namespace mines::cli
