#include "commands.hpp"
#include "front/commands/play_setup.hpp"

namespace mines::commands {

int learn_command(const Invocation& call) {
    PlaySetup(call).run(call.request(request::Kind::learn));
    return 0;
}

} // namespace mines::commands
