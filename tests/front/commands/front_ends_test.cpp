// The full screen, line mode and speech only translate, so they must agree.

#include "front/screens/table.hpp"
#include "game/play/dealer.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// All that is stored of the games, but for times and where the cursor was. A board that was dealt
/// from the clock cannot be the same twice, so only its rules count.
std::string stored_games(const std::filesystem::path& folder) {
    return run_sql(folder / "games.sqlite", R"(SELECT group_concat(game, char(10)) FROM (
        SELECT printf('%dx%d/%d %d %d %d, origin %d, day %d, outcome %d, playable %d, ranked %d: %s %s',
                      width, height, mines, shape, first_click, no_guess, origin, day, outcome, playable, unranked = 0,
                      (SELECT hex(bitmap) FROM layouts WHERE game = id),
                      (SELECT group_concat(kind || '.' || verb || iif(kind < 2, '.' || cell, '')) FROM entries WHERE game = id)) AS game
        FROM games ORDER BY id))");
}

/// Plays at random on the full screen, and writes down the lines that ask for the same.
class Mirror {
public:
    Mirror(Table& table, Seed seed) : table_(table), random_(seed) {}

    void play_some() {
        for (int step = 0; step < 40 && table_.session().can_move(); ++step) {
            const Game& game = table_.session().game();
            const Position at = game.size().position_of(random_.below(game.size().area()));
            const int choice = random_.below(20);
            if (choice == 0) {
                ask(table_.session().is_ranked() ? "ii" : "i", "hint");
            } else if (choice == 1) {
                ask(table_.session().is_ranked() ? "uu" : "u", "undo");
            } else {
                const auto& layout = table_.session().recording().layout;
                const bool is_mine = layout && layout->is_mine(at);
                move(game.view().is_open(at), is_mine ? choice > 2 : choice > 12, at);
            }
        }
    }

    void ask(const std::string& keys, const std::string& line) {
        table_.now += 1s;
        table_.type(keys);
        lines += line + '\n';
    }

    std::string lines;

private:
    void move(bool is_open, bool flags, Position at) {
        table_.session().cursor = at;
        const char* const opens = is_open ? "c " : "r ";
        ask(flags ? "f" : " ", (flags ? "f " : opens) + std::to_string(at.row + 1) + ' ' +
                                   std::to_string(at.column + 1));
    }

    Table& table_;
    Random random_;
};

} // namespace

TEST_CASE("the same requests and moves store the same games through every front end") {
    const Rows requests{"play 6x5/5", "play hex-6x6/6", "play wrap-7x7/8", "play beginner",
                        "daily 2026-03-14"};
    for (Seed seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        const std::string& words = requests[seed % requests.size()];
        const bool is_no_guess = seed % 2 == 1;
        Table table(
            {.dealing = is_no_guess ? Dealing::no_guess : Dealing::plain, .quick_restart = true});
        request::Request asked = request::parse_line(words);
        asked.seed = seed;
        table.app.open(asked, table.now);
        Mirror mirror(table, seed);
        if (const auto start = table.session().rules().start) {
            mirror.ask(" ",
                       std::to_string(start->row + 1) + ' ' + std::to_string(start->column + 1));
        }
        mirror.play_some();

        const auto typed = [&](const char* how) {
            Rows arguments = asked.day ? Rows{"daily", "2026-03-14"}
                                       : Rows{words.substr(5), "--seed", std::to_string(seed)};
            arguments.insert(arguments.end(), {how, is_no_guess ? "--no-guess" : "--allow-guess"});
            const Shell shell;
            shell.run(arguments, mirror.lines);
            return stored_games(shell.folder.path("data"));
        };
        REQUIRE(contains(stored_games(table.desk.folder.path()), "origin"));
        CHECK(typed("--line") == stored_games(table.desk.folder.path()));
        // Line mode has one game, but by ear the player can go on to the next.
        mirror.ask("n", "again");
        table.session().cursor = {};
        mirror.ask("f", "f 1 1");
        CHECK(typed("--spoken") == stored_games(table.desk.folder.path()));
    }
}

TEST_CASE_FIXTURE(Shell, "by ear, open reveals a cell, and no mistyped line ends a lesson") {
    const std::string out =
        run({"--spoken"},
            "learn 9\nlearn 99\nplay x\nrace bot9\njoin 4\nopen fire\ndaily 7\nopen 5 3\n")
            .out;
    CHECK_MESSAGE(contains(out, "Right."), out);
}

TEST_CASE_FIXTURE(Shell, "by ear, open with a direction reveals a neighbour and opens no table") {
    const std::string board = folder.write("row.txt", "..*.*\n");
    for (const std::string east : {"e", "east"}) {
        const std::string out =
            run({"--spoken", "--board", board}, "look 1 2\nopen " + east + "\n").out;
        CHECK_MESSAGE(contains(out, "You lost"), out);
    }
}

TEST_CASE_FIXTURE(Shell, "a level that cannot be dealt is played again on the same board") {
    run({"--spoken", "--board", folder.write("row.txt", "*.*..\n")}, "again\nf 1 1\nq\n");
    CHECK(run({"--line", "--continue"}).status == 0);
    run({"--spoken", "--board", folder.write("empty.txt", "..\n..\n")}, "again\nr 1 1\n");
    CHECK(run({"history", "--json"}).json().at(0)["ranked"] == false);
}

TEST_CASE_FIXTURE(Shell, "a damaged record hides no older game") {
    run({"--line", "expert"}, "f 1 1\n");
    run({"--line", "beginner"}, "f 1 1\n");
    run_sql(folder.path("data/games.sqlite"), "UPDATE games SET height = 1 WHERE id = 2");
    CHECK(contains(run({"--line", "--continue"}).out, "Minesweeper, Expert"));
}

TEST_CASE_FIXTURE(Shell, "by ear, a board that cannot be dealt brings an offer each time") {
    const Ran ran = run({"--spoken", "--grade", "evil"}, "play 4x4/3\nr 1 1\nr 1 1\nyes\n");
    CHECK(ran.status == 0);
    CHECK(ran.out.find("Type yes") < ran.out.rfind("Type yes"));
    CHECK(ran.out.rfind("Minesweeper, 4 by 4") > ran.out.rfind("Type yes"));
}

TEST_CASE("every way to a race takes the grade of the settings") {
    CHECK(request::terms_for(request::parse_line("race"), {.dealing = Dealing::hard}).dealing ==
          Dealing::hard);
    CHECK(contains(Shell().run({"--spoken", "--grade", "hard"}, "race\nleave\n").out, "Hard"));
}

TEST_CASE_FIXTURE(Shell, "a typed flag on a number flags all that the number needs") {
    const std::string board = folder.write("board.txt", "*..\n...\n..*\n");
    CHECK(contains(run({"--line", "--board", board}, "r 1 3\nr 2 1\nf 1 2\n").out, "1  F 1"));
}

TEST_CASE_FIXTURE(Shell, "a name that looks like a time is spoken as it is") {
    win_ranked("3:16");
    CHECK(contains(run({"scores", "--spoken"}).out, "Player 3:16,"));
}

TEST_CASE_FIXTURE(Shell, "a guest's setting is kept for them, and never in the host's file") {
    run({"--kiosk", "--spoken"}, "spoken on\n");
    CHECK_FALSE(std::filesystem::exists(folder.path("config.toml")));
    CHECK(contains(run({"--kiosk"}).out, "Type menu"));
}

} // namespace mines::test
