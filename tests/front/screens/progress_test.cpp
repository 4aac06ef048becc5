#include "front/screens/widgets/chart.hpp"
#include "support/timed_player.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace mines::test {
namespace {

/// Wins on one board of 3BV 2, a day apart.
void import_wins(Table& table, const std::vector<int>& seconds) {
    std::vector<store::Import> games;
    for (const int time : seconds) {
        Recording game = recording_from({".*."});
        game.log = {{.move = {Verb::reveal, {0, 0}}},
                    {.move = {Verb::reveal, {0, 2}, std::chrono::seconds(time)}}};
        games.push_back({game, Date(std::chrono::days(20'000 + std::ssize(games)))});
    }
    store::Store(table.desk.folder.path()).import("ada", games);
}

} // namespace

TEST_CASE("a chart's scale fits its games, and each label is true of its row") {
    const Table table({.ascii = true});
    canvas::Canvas canvas(30, 9);
    screens::draw_chart(canvas, table.context.look, {0, 0, 30, 9},
                        {.values = {80, 90, 70, 60, 70},
                         .best = screens::Chart::Best::lowest,
                         .steps = {1, 2, 10},
                         .label = [](double value) { return std::to_string(std::lround(value)); },
                         .first = "a",
                         .last = "z"});
    const std::string picture = canvas.text();
    const auto rows = unicode::split(picture, "\n");
    CHECK(unicode::trimmed(rows[0]) == "90 |     .");
    CHECK(unicode::trimmed(rows[2]) == "80 |*");
    CHECK(unicode::trimmed(rows[4]) == "70 |           *         .");
    CHECK(unicode::trimmed(rows[6]) == "60 |                *");
}

TEST_CASE("one slow game among a few is left off the scale, and the median hides no game") {
    const Table table({.ascii = true});
    canvas::Canvas canvas(60, 12);
    screens::draw_chart(canvas, table.context.look, {0, 0, 60, 12},
                        {.values = {10, 12, 12, 500, 12, 14, 12, 16, 12, 12, 12},
                         .best = screens::Chart::Best::lowest,
                         .steps = {1, 2, 10},
                         .label = [](double value) { return std::to_string(std::lround(value)); }});
    const std::string picture = canvas.text();
    const std::string plot = picture.substr(0, picture.find('\n', picture.rfind('|')));
    CHECK(contains(plot, "16 |"));
    CHECK(std::ranges::count(plot, '^') == 1);
    CHECK(std::ranges::count(plot, '.') == 9);
}

TEST_CASE("someone who has only imported sees no mastery, and Enter opens their best game") {
    Table table;
    import_wins(table, {85, 61, 70});
    table.choose("Records");
    CHECK((table.says("Time 1:01.00") && !table.shows("Mastery") && !table.shows("Streak")));
    const auto opens_the_best = [&] {
        table.now += 1s;
        table.type("\r");
        CHECK(table.shows("1:01.00 in all"));
        table.type("m");
    };
    opens_the_best();
    table.type("o");
    CHECK(table.says("3BV 2 1:01.00"));
    opens_the_best();
    table.type("\t\t");
    CHECK((table.shows("a new best") && table.shows(" 1:01.00") && !table.shows("0:00")));
    opens_the_best();
    table.type("jjj");
    CHECK(table.says("No game has been played here yet."));
}

TEST_CASE("the progress screen says where the time goes, and restarts change neither its advice "
          "nor its drill") {
    Table table;
    std::vector<store::Import> games;
    for (const Recording& game : TimedPlayer{solver::Pattern::reduction}.wins(expert, 12)) {
        games.push_back({game, Date(std::chrono::days(20'000))});
    }
    store::Store(table.desk.folder.path()).import("ada", games);
    const auto check_advice = [&] {
        table.type("r3\t\tk"); // From the menu, Time lost is at most five keys away.
        for (int tick = 0; tick < 4; ++tick) {
            table.now += 1s;
            table.canvas();
            table.type("\f"); // The worker's answers come with a key.
        }
        CHECK(table.says("From your last 12 games here."));
        CHECK(table.says("Work on the pattern \"reduction\". It costs you the most time"));
    };
    check_advice();
    table.type("m3");
    for (int restart = 0; restart < 55; ++restart) {
        table.type(" flfn");
    }
    table.type("m");
    check_advice();
    table.type("d");
    CHECK(table.shows("Drill: reduction"));
}

TEST_CASE("Games is sorted and filtered by keys") {
    Table table;
    import_wins(table, {61, 85});
    table.play(ranked_from({"*.."}));
    play_all(table.session(), "r 1 1");
    table.type("m");
    table.open_records("Games");
    const auto row_of = [&](std::string_view words) { return table.place_of(words).y; };
    CHECK((row_of("lost") < row_of("1:25") && row_of("1:25") < row_of("1:01")));
    table.type("o");
    CHECK(table.shows("Showing: by time."));
    CHECK((row_of("1:01") < row_of("1:25") && row_of("1:25") < row_of("lost")));
    table.type("f");
    CHECK(table.shows("Showing: wins, by time."));
    CHECK_FALSE(table.shows("lost"));
    table.type("\r");
    CHECK(table.shows("1:01.00 in all"));
}

} // namespace mines::test
