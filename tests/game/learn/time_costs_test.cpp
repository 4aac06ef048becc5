#include "game/learn/drill.hpp"
#include "support/desk.hpp"
#include "support/timed_player.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using Cause = learn::TimeCost::Cause;

std::vector<learn::TimeCost> costs_from(Cause cause, const std::vector<Recording>& games) {
    std::vector<learn::TimeCost> costs = learn::time_costs_of(games).costs;
    std::erase_if(costs, [&](const learn::TimeCost& cost) { return cost.cause != cause; });
    return costs;
}

/// Adds a move after the game's fifth, and holds all later ones up by `delay`.
void slip_in(Recording& game, Verb verb, Position at, Millis delay) {
    const auto added =
        game.log.insert(game.log.begin() + 5, {.move = {verb, at, game.log[4].move.elapsed}});
    std::for_each(added, game.log.end(), [&](Entry& entry) { entry.move.elapsed += delay; });
}

} // namespace

TEST_CASE("wasted clicks, spare flags and pauses are found at their true size") {
    std::vector<Recording> games = TimedPlayer().wins(intermediate, 10);
    CHECK(costs_from(Cause::wasted_clicks, games).empty());
    CHECK(costs_from(Cause::spare_flags, games).empty());
    const double pauses = costs_from(Cause::pauses, games).at(0).seconds;
    for (Recording& game : games) {
        int mine = 0;
        while (!game.layout->is_mine(intermediate.size.position_of(mine))) {
            ++mine;
        }
        slip_in(game, Verb::flag, intermediate.size.position_of(mine), Millis(200));
        slip_in(game, Verb::reveal, game.log[0].move.at, Millis(9000));
    }
    CHECK(costs_from(Cause::wasted_clicks, games).at(0).seconds == doctest::Approx(9));
    CHECK(costs_from(Cause::spare_flags, games).at(0).seconds == doctest::Approx(0.2));
    CHECK(learn::time_costs_of(games).costs.at(0).cause == Cause::wasted_clicks);
    const TimedPlayer hesitant{solver::Pattern::all_mines, 8, false, true};
    CHECK(costs_from(Cause::pauses, hesitant.wins(intermediate, 10)).at(0).seconds > pauses + 8);
}

TEST_CASE("a planted weakness is the one costly pattern that is found, at its true size") {
    Seed seed = 0;
    for (const solver::Pattern weakness :
         {solver::Pattern::one_one, solver::Pattern::reduction, solver::Pattern::one_two}) {
        CAPTURE(name_of(weakness));
        const TimedPlayer player{
            .weakness = weakness, .uses_keys = seed == 100, .flags = seed == 200};
        const auto costs = costs_from(Cause::pattern, player.wins(expert, 20, seed));
        seed += 100;
        REQUIRE(costs.size() == 1);
        CHECK(costs[0].pattern == weakness);
        CHECK(costs[0].seconds / costs[0].moves ==
              doctest::Approx(player.hesitation).epsilon(0.15));
    }
}

TEST_CASE("travel, chance and a slow day cost no pattern any time") {
    for (Seed seed = 0; seed < 4; ++seed) {
        CAPTURE(seed);
        const TimedPlayer player{.uses_keys = seed % 2 == 0, .flags = seed > 1};
        CHECK(costs_from(Cause::pattern, player.wins(expert, 15, 100 * seed)).empty());
    }
}

TEST_CASE("too few games say nothing of time, however slow the player") {
    const TimedPlayer player{solver::Pattern::reduction, 5};
    CHECK(learn::time_costs_of(player.wins(expert, 9)).costs.empty());
}

TEST_CASE("a drill with no topic follows the pattern that costs the most time") {
    Desk desk;
    std::vector<store::Import> games;
    for (const Recording& game : TimedPlayer{solver::Pattern::one_one}.wins(expert, 15)) {
        games.push_back({game, Date(std::chrono::days(20'000))});
    }
    store::Store(desk.folder.path()).import("ada", games);
    learn::Drill drill(desk.profile, {}, 1);
    int on_weakness = 0;
    for (int i = 0; i < 40; ++i) {
        on_weakness += drill.next_after_judging()->pattern == solver::Pattern::one_one ? 1 : 0;
    }
    CHECK(on_weakness >= 16);
}

TEST_CASE("a drill times the same games as the chart, and none that were dealt another way") {
    Desk desk;
    std::vector<store::Import> games;
    for (Recording game : TimedPlayer().wins(expert, 5)) {
        game.rules.first_click = games.size() < 2 ? FirstClick::safe : FirstClick::opening;
        games.push_back({game, Date(std::chrono::days(20'000 + games.size()))});
    }
    store::Store(desk.folder.path()).import("ada", games);
    CHECK(learn::games_to_time(desk.profile).size() == 3);
}

} // namespace mines::test
