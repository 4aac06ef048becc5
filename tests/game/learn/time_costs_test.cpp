#include "game/learn/drill.hpp"
#include "support/desk.hpp"
#include "support/timed_player.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a planted weakness is the one cost in time that is found, at its true size") {
    Seed seed = 0;
    for (const solver::Pattern weakness :
         {solver::Pattern::one_one, solver::Pattern::reduction, solver::Pattern::one_two}) {
        CAPTURE(name_of(weakness));
        const TimedPlayer player{
            .weakness = weakness, .uses_keys = seed == 100, .flags = seed == 200};
        const learn::TimeCosts found = learn::time_costs_of(player.wins(expert, 20, seed));
        seed += 100;
        REQUIRE(found.costs.size() == 1);
        CHECK(found.costs[0].pattern == weakness);
        CHECK(found.costs[0].seconds / found.costs[0].moves ==
              doctest::Approx(player.hesitation).epsilon(0.15));
    }
}

TEST_CASE("travel, chance and a slow day cost no pattern any time") {
    for (Seed seed = 0; seed < 4; ++seed) {
        CAPTURE(seed);
        const TimedPlayer player{.uses_keys = seed % 2 == 0, .flags = seed > 1};
        const learn::TimeCosts found = learn::time_costs_of(player.wins(expert, 15, 100 * seed));
        CHECK(found.games == 15);
        CHECK(found.costs.empty());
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
