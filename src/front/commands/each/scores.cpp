#include "club/members.hpp"
#include "commands.hpp"
#include "front/commands/summary_json.hpp"

#include <set>

namespace mines::commands {
namespace {

constexpr int places_shown = 10;
constexpr int places_in_json = 100;

/// The first places, and after them each other player's best.
void print_scores_json(const Invocation& call, store::Store& store, const Contest& contest) {
    std::set<std::string> listed;
    const auto print = [&](const Summary& game, int place) {
        Json score = summary_json(game);
        score["place"] = place;
        score["personal_best"] = listed.insert(game.player).second;
        call.print(line_of(score));
    };
    int place = 0;
    for (const Summary& game :
         store.leaderboard(contest, call.arguments.has("--all") ? std::numeric_limits<int>::max()
                                                                : places_in_json)) {
        print(game, ++place);
    }
    for (const Summary& game : store.best_of_each(contest, places_in_json)) {
        if (!listed.contains(game.player)) {
            print(game, store.standing(game.id).value_or(store::Standing()).place);
        }
    }
}

void print_leaderboard(const Invocation& call, store::Store& store, const Contest& contest,
                       std::span<const Summary> of_week) {
    if (call.arguments.has("--json")) {
        print_scores_json(call, store, contest);
        return;
    }
    const std::vector<Summary> wins =
        call.arguments.has("--all") ? store.leaderboard(contest, std::numeric_limits<int>::max())
                                    : store.best_of_each(contest, places_shown);
    call.print(call.words.said(words::contest_title(call.words, contest)));
    call.print(words::joined(words::leaderboard_table(call.words, wins), "\n"));
    if (const std::optional<Summary> best = store::best_in(of_week, contest)) {
        call.print(words::best_text(call.words, "club.this_week", best));
    }
    call.print("");
}

} // namespace

int scores_command(const Invocation& call) {
    const bool daily = call.arguments.is_daily();
    const std::optional<Level> level = call.arguments.level();
    call.with_store([&](store::Store& store) {
        std::vector<Contest> contests = store.contests();
        std::erase_if(contests, [&](const Contest& contest) {
            return contest.day > 0 ? level.has_value() : daily || (level && contest.level != level);
        });
        const std::vector<Summary> of_week = store::Club(store).bests_of_week();
        for (const Contest& contest : contests) {
            print_leaderboard(call, store, contest, of_week);
        }
        if (contests.empty() && !call.arguments.has("--json")) {
            call.print(call.words("records.no_scores"));
        }
    });
    return 0;
}

} // namespace mines::commands
