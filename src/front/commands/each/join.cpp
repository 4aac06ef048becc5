#include "commands.hpp"
#include "front/commands/sit_down.hpp"
#include "together/wire/address.hpp"

namespace mines::commands {

int join_command(const Invocation& call) {
    const std::vector<std::string>& operands = call.arguments.operands();
    const std::string typed = operands.empty() || operands.front() == "-"
                                  ? call.ask(call.words("together.paste")).value_or("")
                                  : operands.front();
    const together::Invitation invitation =
        as_usage([&] { return together::parse_invitation(typed); });
    PlaySetup setup(call);
    return sit_down(call, setup, [&](together::Connector& connector) {
        return play::SeatRequest{
            connector.remote(invitation),
            {.code = invitation.code, .watches = call.arguments.has("--watch")}};
    });
}

} // namespace mines::commands
