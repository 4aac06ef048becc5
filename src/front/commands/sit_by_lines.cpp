#include "sit_by_lines.hpp"

#include "front/typed/table_seat.hpp"
#include "together/sockets/connector.hpp"

namespace mines::commands {

std::unique_ptr<together::Connector> connector_for(const Invocation& call,
                                                   std::function<void()> wake) {
    return sockets::make_connector(call.console.is_process ? call.data_folder() : "",
                                   std::move(wake));
}

void sit_by_lines(const Invocation& call, typed::Dialogue& dialogue, const FindSeat& find_seat) {
    const auto rest = [&] {
        return dialogue.profile.wait_for_quota(std::chrono::steady_clock::now());
    };
    while (rest() > Millis{} && !dialogue.lines.interrupt()) {
        dialogue.lines.wait(std::chrono::steady_clock::now() + rest());
    }
    const auto connector = connector_for(call, dialogue.lines.waker());
    play::SeatRequest request = find_seat(*connector);
    request.hello.plays_on = false;
    if (request.hello.opens) {
        request.hello.opens->has_countdown = false;
    }
    play::MatchSession session(dialogue.profile, std::move(request),
                               std::chrono::steady_clock::now());
    typed::match_by_lines(dialogue, session);
}

} // namespace mines::commands
