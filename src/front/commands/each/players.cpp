#include "club/members.hpp"
#include "commands.hpp"
#include "front/commands/json.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"
#include "library/unicode/width.hpp"

namespace mines::commands {
namespace {

void list_players(const Invocation& call, club::Members members) {
    const std::vector<Member> players = members.players();
    if (!call.arguments.has("--json")) {
        call.print(players.empty() ? call.words("club.nobody")
                                   : words::table_text(words::players_table(call.words, players)));
        return;
    }
    for (const Member& player : players) {
        call.print(line_of(
            {{"player", player.name},
             {"games", player.games},
             {"last_seen", player.last_seen ? Json(words::timestamp(*player.last_seen)) : Json()},
             {"online", player.is_online}}));
    }
}

Member player_named(club::Members members, const std::string& name) {
    const std::optional<Member> player = members.player_like(name);
    return player ? *player : throw Fault("club.no_such_player", unicode::shortened(name, 40));
}

void remove_player(const Invocation& call, club::Members members, const Member& player) {
    std::optional<int> deleted;
    try {
        members.remove(player.name, deleted);
    } catch (const Fault&) {
        call.complain(deleted ? Fault("club.half_removed", player.name, *deleted, player.games)
                              : Fault("delete.nothing_done"));
        throw;
    }
    call.print(call.words("club.has_removed", player.name));
}

} // namespace

int players_command(const Invocation& call) {
    const std::vector<std::string>& words = call.arguments.operands();
    const bool renames = words.size() == 3 && words[0] == "rename";
    const bool removes = words.size() == 2 && words[0] == "remove";
    if (!words.empty() && !renames && !removes) {
        throw UsageFault("usage.players");
    }
    if (renames && !settings::is_player_name(words[2])) {
        throw UsageFault("usage.bad_player", settings::longest_player_name);
    }
    call.with_store([&](store::Store& store) {
        club::Members members(store);
        if (words.empty()) {
            list_players(call, members);
            return;
        }
        const Member player = player_named(members, words[1]);
        if (renames) {
            members.rename(player.name, words[2]);
            call.print(call.words("club.renamed", player.name, words[2]));
        } else if (call.arguments.has("--force") ||
                   call.confirms(call.words("club.ask_remove", player.name, player.games))) {
            remove_player(call, members, player);
        } else {
            throw Fault("delete.not_confirmed");
        }
    });
    return 0;
}

} // namespace mines::commands
