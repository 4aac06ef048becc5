#include "game/play/dealer.hpp"
#include "support/sql.hpp"
#include "table.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

void win_in(Table& table, Millis time) {
    table.play(ranked_from({"..*.", "...."}));
    table.type(keys_to({0, 0}) + ' ');
    table.now += time;
    table.type("lllj k jh ");
}

} // namespace

TEST_CASE("a new best is celebrated, and the next game races it") {
    Table table;
    win_in(table, 20s);
    CHECK(table.shows("New best"));
    win_in(table, 25s);
    CHECK(table.shows("best 0:20"));
    CHECK_FALSE(table.shows("New best"));
    win_in(table, 18500ms);
    CHECK(table.shows("New best, by 1.50 seconds!"));
}

TEST_CASE("a win is told in words, and one key adds the figures for good") {
    Table table;
    std::string file;
    table.context.host.keep_setting = [&](const settings::Assignment& one) {
        file = with_assignment(file, one);
    };
    win_in(table, 20s);
    CHECK(table.shows("You won!"));
    CHECK_FALSE((table.shows("3BV") || table.shows("ZiNi") || table.shows("Game ID")));
    table.now += 1s;
    CHECK(table.painted(settings::Role::won) > 0);
    table.type("o");
    CHECK(file == "figures = true\n");
    win_in(table, 30s);
    CHECK((table.shows("3BV") && table.shows("ZiNi") && table.shows("Game ID")));
}

TEST_CASE("three wins in a row lead to the next level, by its digit") {
    Table table;
    for (const Seed seed : {1, 2, 3}) {
        Recording game = play::new_game({beginner});
        game.seed = seed;
        table.play(game);
        const Position first = beginner.size.centre();
        table.type(keys_to_reveal(winning_reveals(play::deal({beginner}, seed, first), first)));
    }
    CHECK(table.says("Ready for Intermediate? Press 2."));
    table.now += 1s;
    table.type("2");
    CHECK(table.session().rules().level == intermediate);
}

TEST_CASE("a win's figures show its place and the time to beat") {
    Table table({.figures = true});
    table.desk.profile.player = "bo";
    win_in(table, 10s);
    CHECK(table.says("Place 1 of 1 on the leaderboard"));
    table.desk.profile.player = "ada";
    win_in(table, 20s);
    CHECK(table.says("Place 2 of 2 on the leaderboard Time to beat: 0:10.00, by bo"));
    win_in(table, 20s); // The earlier of two equal times keeps its place.
    table.now += 1s;
    CHECK(table.says("Place 3 of 3 on the leaderboard Time to beat: 0:20.00, your best"));
}

TEST_CASE("the panel follows the pace of the best game, unless that is turned off") {
    Table table;
    win_in(table, 20s); // It stood at 4 of 7 cells until its last second.
    table.play(ranked_from({"..*.", "...."}));
    table.type(keys_to({0, 0}) + ' ');
    table.now += 5s;
    CHECK(table.shows("Level with your best"));
    table.type("lllj ");
    CHECK(table.shows("15 seconds ahead of your best"));
    CHECK((table.shows("71%") && table.shows("57%")));
    table.now += 18s;
    table.type("k ");
    CHECK(table.shows("3 seconds behind your best"));
    table.context.settings.pace = false;
    CHECK_FALSE(table.shows("behind"));
}

TEST_CASE("the result offers the game ID, and lets the mouse select it") {
    Table table({.figures = true});
    win_in(table, 1s);
    CHECK(table.says("Game ID 4x2:0,0,m"));
    table.type("g");
    CHECK(table.shows("--board"));
    CHECK(table.shows("4x2:0,0,m"));
    CHECK_FALSE(table.app.wants_mouse());
}

TEST_CASE("names on the leaderboard stay text and line up") {
    Table table;
    for (const char* player : {"扫雷高手", "a\x1B[2Jb"}) {
        table.desk.profile.player = player;
        win_in(table, 7s);
        table.type("m");
    }
    table.open_records("Leaderboard");
    const std::string text = table.text();
    std::vector<int> columns;
    for (const std::string_view line : unicode::split(text, "\n")) {
        if (contains(line, "0:07.00") && !contains(line, "This week")) {
            columns.push_back(unicode::width(line.substr(0, line.find("0:07.00"))));
        }
    }
    REQUIRE(columns.size() == 2);
    CHECK(columns[0] == columns[1]);
    CHECK(table.shows("a[2Jb"));
}

TEST_CASE("Bests gives each best, the streak, and both sums of the three levels") {
    Table table;
    for (const auto& [level, time] : {std::pair{world_beginner, 1s},
                                      {beginner, 2s},
                                      {intermediate, 20s},
                                      {expert, 70s},
                                      {expert, 60s}}) {
        Recording game = play::new_game({level});
        const Position first = level.size.centre();
        game.layout = std::make_shared<const Layout>(play::deal({level}, 1, first));
        play::Session session(table.desk.profile, game);
        if (time == 60s) {
            play_all(session, "f 1 1; f 1 1");
        }
        for (Instant now; const Position at : winning_reveals(*game.layout, first)) {
            session.play(Verb::reveal, at, std::exchange(now, Instant(time)));
        }
    }
    table.type("r");
    for (const char* figure :
         {"2 games, 2 won (100%).", "Time 1:00.00", "Time without flags 1:10.00", "Streak 2 now 2",
          "Sum of the three levels 1:22.00", "Sum with Beginner 8x8 1:21.00"}) {
        CHECK_MESSAGE(table.says(figure), figure);
    }
    CHECK_FALSE(table.shows("Mastery"));
    table.type("l");
    CHECK((table.shows("◂ Beginner 8x8 ▸") && !table.shows("three levels")));
}

TEST_CASE("Games sums today up, says what a game was lost to, and folds restarts") {
    Table table;
    win_in(table, 20s);
    for (const char* moves : {"r 1 1", "r 1 1", "r 1 1", "r 1 1; r 1 3"}) {
        play::Session session(table.desk.profile, ranked_from({"..*.", "...."}));
        play_all(session, moves);
        session.abandon({});
    }
    table.type("mr\t");
    for (int frame = 0; frame < 3; ++frame) {
        table.canvas();
        table.type("\f");
    }
    CHECK(table.says("Today 5 starts, 2 finished, 1 won. Best 0:20.00."));
    CHECK((table.shows("lost to bad luck") && table.shows("3 restarts") && table.shows("★ best")));
    table.type("j\r");
    CHECK((table.shows("abandoned") && !table.shows("restarts")));
}

TEST_CASE("nobody can flood a friend's list of levels") {
    Table table;
    table.desk.profile.player = "troll";
    win_in(table, 9s);
    table.desk.profile.player = "ada";
    table.type("mr1");
    for (const char* level : {"◂ Intermediate ▸", "◂ Expert ▸", "◂ Beginner ▸"}) {
        table.type("l");
        CHECK(table.shows(level));
    }
}

TEST_CASE("the figures say how few clicks were possible, and one key plays that way") {
    Table table({.figures = true});
    win_in(table, 9s);
    table.canvas();
    table.type("\f");
    CHECK(table.says("Possible in 4 clicks"));
    table.now += 1s;
    table.type("s");
    table.now += 1min;
    CHECK((table.shows("The shortest way found") && table.shows("Move 4 of 4")));
}

TEST_CASE("a replay gives hundredths and the running speed, and marks a wasted click") {
    Table table;
    table.play(ranked_from({"..*.", "...."}));
    play_all(table.session(), "r 1 1");
    play_all(table.session(), "c 1 2", Instant(1250ms));
    play_all(table.session(), "r 1 3", Instant(3s));
    table.type("v");
    table.type("\x1B[Hl");
    CHECK_FALSE(table.shows("a wasted click"));
    table.type("l");
    CHECK((table.shows("0:01.25") && table.shows("3BV/s 0.80") && table.shows("a wasted click")));
}

TEST_CASE("in a ranked game, undo needs a second press") {
    Table table;
    table.play(ranked_from({"..*."}));
    table.type("fu");
    CHECK(table.board() == "..F.\n");
    table.type("u");
    CHECK(table.board() == "....\n");
    CHECK(table.shows("(practice)"));
    table.type("fu");
    CHECK(table.board() == "....\n");
}

TEST_CASE("n abandons a game, while another level leaves it unfinished") {
    Table table;
    table.play(ranked_from({"..*.", "...."}));
    table.type("fnfm");
    table.choose("Expert");
    table.type("f");
    const std::vector<Summary> games = history_in(table.desk.folder.path());
    REQUIRE(games.size() == 3);
    CHECK(games[1].outcome == Outcome::unfinished);
    CHECK(games[2].outcome == Outcome::abandoned);
}

TEST_CASE("a long history is read as it is scrolled, to its end and back") {
    Table table;
    win_in(table, 1s);
    copy_first_game(table.desk.folder.path("games.sqlite"), 1300);
    table.type("m");
    table.open_records("Games");
    table.type("\x1B[F\x1B[F\x1B[F\x1B[F\x1B[F");
    table.type("\r");
    CHECK(table.shows("0:01.00 in all")); // Only the oldest has moves.
    table.type("m\x1B[H");
    CHECK(table.place_of("▸ ").y == table.place_of("When").y + 1);
}

TEST_CASE("a replay plays, pauses, steps both ways and changes speed") {
    Table table;
    win_in(table, 8s);
    table.type("m");
    table.open_records("Games");
    table.type("\r");
    CHECK(table.shows("Move 1 of 4"));
    table.type("+");
    table.now += 3s;
    CHECK((table.shows(" 0:06") && table.shows("0:08.00 in all")));
    table.type(" ");
    table.now += 1h;
    CHECK_FALSE(table.app.wake_at(table.now));
    table.type("lll");
    CHECK(table.shows("You won"));
    table.type("h");
    CHECK(table.shows("Move 3 of 4"));
    CHECK(table.shows("reveal row 1, column 4"));
}

TEST_CASE("a kiosk's guest can neither suspend nor see another's games") {
    Table table;
    table.context.host.guest = &table.guest;
    table.play(ranked_from({"..*."}));
    table.type("f\x1A");
    CHECK(table.order == screens::App::Order::none);

    store::Profile other(table.desk.folder.path(), "bo");
    screens::Context context(other, table.worker, {}, {});
    canvas::Canvas menu(80, 24);
    screens::App(context, table.now).draw(menu, table.now);
    CHECK_FALSE(contains(menu.text(), "Continue"));

    table.type("m");
    table.desk.profile.player = "bo";
    table.open_records("Games");
    CHECK(table.shows("You have no game at this level yet."));
}

TEST_CASE("a daily that cannot be read is not said to be unplayed") {
    Table table;
    table.desk.folder.write("games.sqlite", std::string(5000, 'x'));
    table.open_records("Dailies");
    CHECK(table.shows("cannot be read"));
    CHECK_FALSE(table.shows("not played"));
}

} // namespace mines::test
