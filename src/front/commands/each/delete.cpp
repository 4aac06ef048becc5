#include "commands.hpp"
#include "front/commands/sources.hpp"

#include <set>

namespace mines::commands {
namespace {

/// If any of them may not be deleted, none is.
std::vector<GameId> named_imports(const Invocation& call, store::Store& store) {
    std::set<GameId> ids;
    for (const std::string& name : call.arguments.operands()) {
        const std::optional<Summary> game = find_game(call, store, name);
        if (!game) {
            throw Fault("records.no_such_game", name);
        }
        if (!game->is_imported()) {
            throw Fault("delete.played_here", game->id);
        }
        if (game->player != call.player()) {
            throw Fault("delete.not_yours", game->id, game->player);
        }
        ids.insert(game->id);
    }
    return {ids.begin(), ids.end()};
}

} // namespace

int delete_command(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    if (arguments.has("--imported") != arguments.operands().empty()) {
        throw UsageFault("usage.games_or_imported");
    }
    std::vector<GameId> games;
    call.with_store([&](store::Store& store) {
        games = arguments.has("--imported") ? store.imports_of(call.player())
                                            : named_imports(call, store);
    });
    if (!games.empty() && !arguments.has("--force") &&
        !call.confirms(call.words.count("delete.ask", std::ssize(games)))) {
        throw Fault("delete.not_confirmed");
    }
    int deleted = 0;
    try {
        call.with_store(
            [&](store::Store& store) { store.delete_imports(call.player(), games, deleted); });
    } catch (const Fault&) {
        call.complain(deleted > 0 ? Fault("delete.half_done", deleted, games.size())
                                  : Fault("delete.nothing_done"));
        throw;
    }
    call.print(call.words.count("delete.done", deleted));
    return 0;
}

} // namespace mines::commands
