#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("odds reports the good files and names the bad one") {
    const Shell shell;
    const Ran ran = shell.run({"odds", "--json", shell.folder.write("bad.mine", "2x1x1\n0H\n"),
                               shell.folder.write("good.mine", "A title\r\n4X1x1 \r\nF1hH")});
    CHECK(ran.status == 1);
    CHECK(contains(ran.errors, "bad.mine: The position is contradictory"));
    const auto odds = ran.json().at(0);
    CHECK(odds["probability"].dump() == "[[0.5,null,0.5,0.0]]");
    CHECK(odds["best"].dump() == "[1,4]");
    CHECK(odds["exact"] == true);
}

TEST_CASE("autoplay does not depend on the number of jobs") {
    const auto run_with = [](const char* jobs) {
        return Shell()
            .run({"autoplay", "8x8/14", "--games", "60", "--seed", "1", "--json", "--jobs", jobs})
            .json()
            .at(0);
    };
    CHECK(run_with("1") == run_with("3"));
    CHECK(run_with("1")["games"] == 60);
}

TEST_CASE("line mode gives hints and a verdict, and review judges each move") {
    const Shell shell;
    const Ran game = shell.run({"--line", "--board", shell.folder.write("board.txt", "*...\n")},
                               "1 2\nhint\n1 1\n");
    CHECK(contains(game.out, "So the cell at row 1, column 4 is safe"));
    CHECK(contains(game.out, "No guess was needed: row 1, column 4 could be proved safe"));
    const auto moves = shell.run({"review", "last", "--json"}).json();
    REQUIRE(moves.size() == 2);
    CHECK(moves[1]["verdict"] == "blunder");
    CHECK(moves[1]["fatal"] == true);
}

} // namespace mines::test
