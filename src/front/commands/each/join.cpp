#include "commands.hpp"
#include "front/commands/play_setup.hpp"
#include "together/wire/address.hpp"

namespace mines::commands {

int join_command(const Invocation& call) {
    const std::vector<std::string>& operands = call.arguments.operands();
    const std::string typed = operands.empty() || operands.front() == "-"
                                  ? call.ask(call.words("together.paste")).value_or("")
                                  : operands.front();
    const together::Invitation invitation =
        as_usage([&] { return together::parse_invitation(typed); });
    const auto find_seat = [&](together::Connector& connector) {
        return play::SeatRequest{
            connector.remote(invitation),
            {.code = invitation.code, .watches = call.arguments.has("--watch")}};
    };
    PlaySetup(call).run({.kind = request::Kind::sit, .find_seat = find_seat});
    return 0;
}

} // namespace mines::commands
