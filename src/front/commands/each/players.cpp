#include "club/keys.hpp"
#include "club/members.hpp"
#include "commands.hpp"
#include "front/commands/json.hpp"
#include "game/words/figures.hpp"
#include "game/words/tables.hpp"

namespace mines::commands {
namespace {

void list_players(const Invocation& call, club::Members members) {
    const std::vector<Member> players = members.players();
    if (!call.arguments.has("--json")) {
        const std::vector<Member> shown = club::named_for_host(players);
        call.print(players.empty() ? call.words("club.nobody")
                                   : words::table_text(words::players_table(call.words, shown)));
        return;
    }
    for (const Member& player : players) {
        call.print(line_of(
            {{"player", player.name},
             {"games", player.games},
             {"last_seen", player.last_seen ? Json(words::timestamp(*player.last_seen)) : Json()},
             {"online", player.is_online},
             {"keys", player.keys}}));
    }
}

void remove_player(const Invocation& call, club::Members members, const Member& player) {
    if (!call.arguments.has("--force") &&
        !call.confirms(call.words("club.ask_remove", player.name, player.games))) {
        throw Fault("delete.not_confirmed");
    }
    const bool bans = call.arguments.has("--ban");
    std::optional<int> deleted;
    try {
        members.remove(player.name, bans, deleted);
    } catch (const Fault&) {
        call.complain(deleted ? Fault("club.half_removed", player.name, *deleted, player.games)
                              : Fault("delete.nothing_done"));
        throw;
    }
    call.print(
        call.words(bans ? "club.has_banned" : "club.has_removed", player.name, player.keys.size()));
}

} // namespace

int players_command(const Invocation& call) {
    const std::vector<std::string>& words = call.arguments.operands();
    const std::string verb = words.empty() ? "" : words[0];
    const bool takes_a_name = verb == "remove" || verb == "link" || verb == "unlink";
    if ((!words.empty() && words.size() != (takes_a_name ? 2 : 3)) ||
        (words.size() == 3 && verb != "rename") ||
        (call.arguments.has("--ban") && verb != "remove")) {
        throw UsageFault("usage.players");
    }
    if (verb == "rename" && !settings::is_player_name(words[2])) {
        throw UsageFault("usage.bad_player", settings::longest_player_name);
    }
    call.with_store([&](store::Store& store) {
        club::Members members(store);
        if (words.empty()) {
            list_players(call, members);
            return;
        }
        const Member player = members.player_named(words[1]);
        if (verb == "rename") {
            members.rename(player.name, words[2]);
            call.print(call.words("club.renamed", player.name, words[2]));
        } else if (verb == "link") {
            call.print(call.words("club.code", club::Keys(store).offer_link(player.name)));
            call.say(call.words("club.link_for_host", player.name));
        } else if (verb == "unlink") {
            club::Keys(store).unlink(player.name);
            call.say(call.words("club.unlinked", player.name));
        } else {
            remove_player(call, members, player);
        }
    });
    return 0;
}

} // namespace mines::commands
