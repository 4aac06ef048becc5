#include "shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a game is continued in line mode, and then shows in the records") {
    const Shell shell;
    CHECK(shell.run({"--line", "--continue"}).status == 1);
    shell.run({"--line", "2x2/3", "--player", "雷\x1B"}, "f 2 2\n");
    CHECK(shell.run({"history", "--json"}).json().at(0)["outcome"] == "unfinished");
    CHECK(shell.run({"--line", "--continue", "--player", "bo"}).status == 1);
    CHECK(
        contains(shell.run({"--line", "--player", "雷\x1B"}, "continue\n1 1\n").out, "\nYou won"));

    const auto game = shell.run({"history", "--json"}).json().at(0);
    CHECK(game["moves"] == 2);
    CHECK(game["ranked"] == true);
    const auto score = shell.run({"scores", "2x2/3", "--json"}).json().at(0);
    CHECK(score["player"] == "雷\x1B");
    CHECK(score["bbbv"] == 1);
    CHECK(shell.run({"scores", "expert", "--json"}).out.empty());
    CHECK(shell.run({"stats", "2x2/3", "--json", "--player", "雷\x1B"}).json().at(0)["wins"] == 1);
    for (const char* command : {"scores", "history"}) {
        CHECK(contains(shell.run({command}).out, "雷 "));
    }
    CHECK(contains(shell.run({"replay", "last", "--line"}).out, "flag row 2, column 2"));
    CHECK(shell.run({"replay", "7", "--line"}).status == 1);
}

TEST_CASE("a damaged database stops the records, but not play") {
    const Shell shell;
    const std::string file = shell.folder.write("data/games.sqlite", std::string(5000, '?'));
    const Ran game = shell.run({"--line", "2x2/3"}, "1 1\n");
    CHECK(game.status == 0);
    CHECK(contains(game.out, "Not saving. The database is damaged"));
    const Ran scores = shell.run({"scores"});
    CHECK(scores.status == 1);
    CHECK(contains(scores.errors, "games.sqlite"));
    CHECK(Shell().run({"--kiosk", "--board", file}).status == 2);
}

} // namespace mines::test
