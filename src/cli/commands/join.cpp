#include "cli/sit_down.hpp"
#include "commands.hpp"
#include "match/address.hpp"

namespace mines::cli {

int join_command(const Invocation& call) {
    const match::Invitation invitation =
        as_usage([&] { return match::parse_invitation(call.arguments.operands().front()); });
    PlaySetup setup(call);
    return sit_down(call, setup, [&](match::Connector& connector) {
        return play::SeatRequest{
            connector.remote(invitation.address),
            {.code = invitation.code, .watches = call.arguments.has("--watch")}};
    });
}

} // namespace mines::cli
