#include "club/members.hpp"
#include "commands.hpp"
#include "front/commands/sources.hpp"

namespace mines::commands {

int unrank_command(const Invocation& call) {
    call.with_store([&](store::Store& store) {
        const std::string& name = call.arguments.operands().front();
        const std::optional<Summary> game = find_game(call, store, name);
        if (!game) {
            throw Fault("records.no_such_game", name);
        }
        club::Members(store).unrank(game->id);
        call.print(call.words("club.unranked", game->id, game->player));
    });
    return 0;
}

} // namespace mines::commands
