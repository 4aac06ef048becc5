// Input as people give it.

#include "library/unicode/typed.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE_FIXTURE(Shell, "a PTTACG link is a board, alone, in a web address or in a file") {
    for (const std::string& link : Rows{"b=55&m=g0401", "https://example.org/play?m=G0401&b=55#top",
                                        folder.write("link.txt", "Try this: b=55&m=g0401\n")}) {
        CHECK(run({"inspect", "--json", link}).json().at(0)["rows"] ==
              Rows{"*....", ".....", "..*..", ".....", "....*"});
    }
    CHECK(contains(run({"inspect", "b=55&m=g04"}).errors, "exactly 5 characters"));
    for (const char* link :
         {"https://minesweeper.online/game/123", "minesweeper.online/game/123"}) {
        CHECK(contains(run({"inspect", link}).errors, "This link holds no board"));
    }
}

TEST_CASE_FIXTURE(Shell, "PTTACG links give the boards that another program finds in them" *
                             doctest::test_suite("corpus") * doctest::skip(!has_corpus())) {
    for (const nlohmann::json& board : corpus_cases("boards/fewest_clicks.jsonl")) {
        CHECK(run({"inspect", "--json", board["link"]}).json().at(0)["rows"] == board["rows"]);
    }
}

TEST_CASE_FIXTURE(Shell, "a win in a mode where no guess can kill is practice" *
                             doctest::test_suite("corpus") * doctest::skip(!has_corpus())) {
    const std::string file = corpus_file("replays/evf4_dense_a.evf").string();
    CHECK(run({"inspect", "--json", file}).json().at(0)["practice"] == true);
}

TEST_CASE_FIXTURE(Shell, "a hint first says that a number touches too many flags") {
    const std::string board = folder.write("board.txt", ".*...\n.....\n*...*\n..*..\n....*\n");
    CHECK(
        contains(run({"--line", "--board", board}, "r 1 5\nf 2 2\nf 1 2\nhint\n").out,
                 "\nThe 1 at row 1, column 3 touches 2 flags, so at least one of them is wrong."));
}

TEST_CASE_FIXTURE(Shell, "an escape sequence is never part of a command") {
    const Ran ran = run({"--spoken", "2x2/3"}, "\x1B[A\n\x1BOBr 1\x1B[1;5C 2\b1\x1B[3~\n");
    CHECK_FALSE(contains(ran.out, "is not a command"));
    CHECK(contains(ran.out, "You won"));
    CHECK(unicode::as_meant("\x1B[[Aa\x1B"
                            "d扫\x7F"
                            "a\x1B[") == "ada");
}

} // namespace mines::test
