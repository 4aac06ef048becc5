#include "commands.hpp"
#include "front/commands/summary_json.hpp"
#include "front/typed/reports.hpp"

#include <set>

namespace mines::commands {
namespace {

constexpr int places_in_json = 100;

/// Prints the top wins, and then the best win of each player who is not among them.
void print_scores_json(const Invocation& call, store::Store& store, const Contest& contest) {
    std::set<std::string> listed;
    const auto print = [&](const Summary& game, int place) {
        Json score = summary_json(game);
        score["place"] = place;
        score["personal_best"] = listed.insert(game.player).second;
        call.print(line_of(score));
    };
    int place = 0;
    for (const Summary& game : store.games(
             store::GameQuery::leaders(contest),
             call.arguments.has("--all") ? std::numeric_limits<int>::max() : places_in_json)) {
        print(game, ++place);
    }
    for (const Summary& game :
         store.games(store::GameQuery::leaders(contest), places_in_json, true)) {
        if (!listed.contains(game.player)) {
            print(game, store.standing(game.id).value_or(store::Standing()).place);
        }
    }
}

} // namespace

int scores_command(const Invocation& call) {
    const request::Request asked = call.request(request::Kind::scores);
    call.with_store([&](store::Store& store) {
        if (!call.arguments.has("--json")) {
            typed::print_scores(call.console.out, call.words, store, asked,
                                call.arguments.has("--all"));
            return;
        }
        for (const Contest& contest : typed::contests_for(store, asked)) {
            print_scores_json(call, store, contest);
        }
    });
    return 0;
}

} // namespace mines::commands
