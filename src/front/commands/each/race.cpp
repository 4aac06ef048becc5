#include "commands.hpp"
#include "front/commands/play_setup.hpp"

namespace mines::commands {

int race_command(const Invocation& call) {
    const request::Request asked{.kind = request::Kind::race,
                                 .level = call.arguments.level(),
                                 .rivals = call.arguments.texts("--rival")};
    as_usage([&] { return request::terms_for(asked, call.settings); });
    PlaySetup(call).run(asked);
    return 0;
}

} // namespace mines::commands
