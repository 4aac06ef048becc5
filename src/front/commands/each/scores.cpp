#include "commands.hpp"
#include "front/commands/summary_json.hpp"
#include "front/typed/reports.hpp"

#include <set>

namespace mines::commands {
namespace {

constexpr int places_in_json = 100;

/// Prints the top wins, and then the best win of each player who is not among them.
void print_scores_json(const Invocation& call, store::Store& store, const store::GameQuery& board) {
    std::set<std::string> listed;
    const auto print = [&](const Summary& game, int place) {
        Json score = summary_json(game, store.wasted_clicks(game.id));
        score["place"] = place;
        score["personal_best"] = listed.insert(game.player).second;
        call.print(line_of(score));
    };
    int place = 0;
    for (const Summary& game :
         store.games(board, call.arguments.has("--all") ? std::numeric_limits<int>::max()
                                                        : places_in_json)) {
        print(game, ++place);
    }
    for (const Summary& game : store.best_of_each(board, places_in_json)) {
        if (!listed.contains(game.player)) {
            print(game, store.standing(game.id, board).value_or(store::Standing()).place);
        }
    }
}

} // namespace

int scores_command(const Invocation& call) {
    typed::ScoresWanted wanted{.asked = call.request(request::Kind::scores),
                               .every_win = call.arguments.has("--all")};
    wanted.wins.order = store::order_named(call.arguments.listed_choice("--by").value_or("time"));
    wanted.wins.only_without_flags = call.arguments.has("--no-flags");
    call.with_store([&](store::Store& store) {
        if (!call.arguments.has("--json")) {
            typed::print_scores(call.console.out, call.words, store, wanted);
            return;
        }
        for (const store::GameQuery& board : typed::leaderboards_for(store, wanted)) {
            print_scores_json(call, store, board);
        }
    });
    return 0;
}

} // namespace mines::commands
