#include "library/unicode/typed.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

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
    CHECK(game["unranked"] == "one_click");
    CHECK(shell.run({"stats", "2x2/3", "--json", "--player", "雷\x1B"}).json().at(0)["wins"] == 1);
    shell.win_ranked("雷\x1B");
    const auto score = shell.run({"scores", "2x2/2", "--json"}).json().at(0);
    CHECK(score["player"] == "雷\x1B");
    CHECK(score["bbbv"] == 2);
    CHECK(shell.run({"scores", "expert", "--json"}).out.empty());
    for (const char* command : {"scores", "history"}) {
        CHECK(contains(shell.run({command}).out, "雷 "));
    }
    CHECK(contains(shell.run({"replay", "1", "--line"}).out, "flag row 2, column 2"));
    CHECK(shell.run({"replay", "7000", "--line"}).status == 1);
}

TEST_CASE("a long history comes whole, under one heading, with its columns in line") {
    const Shell shell;
    shell.run({"--line", "2x2/3"}, "1 1\n");
    copy_first_game(shell.folder.path("data/games.sqlite"), 2100);
    const std::string text = shell.run({"history"}).out;
    const auto lines = unicode::split(text, "\n");
    REQUIRE(lines.size() == 2102);
    CHECK(lines.back().starts_with("   1  "));
    CHECK(std::ranges::count(lines, lines[1].size(), &std::string_view::size) == 2101);
}

TEST_CASE("export refuses to write what could not be read back") {
    const Shell shell;
    shell.run({"--line", "1000x2/1"}, "f 1 1\n1 999\n");
    run_sql(shell.folder.path("data/games.sqlite"),
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 250000) "
            "INSERT INTO entries (game, number, kind, verb, cell, time) SELECT 1, i, 0, 1, 999, "
            "1000000000000 FROM n");
    const Ran ran = shell.run({"export", "1", "-o", shell.folder.name("long.rawvf")});
    CHECK(ran.status == 1);
    CHECK(contains(ran.errors, "at most 16 MiB"));
    CHECK_FALSE(exists(shell.folder.path("long.rawvf")));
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
