#include "mines/formats/plain_board.hpp"
#include "mines/formats/source.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

namespace mines::test {

using namespace std::string_literals;

TEST_CASE("a plain board reads the same however it was saved") {
    for (const std::string& text : {
             "*...\n..*.\n"s,
             "*...\r\n..*."s,
             "*...\r..*.\r"s,
             "\xEF\xBB\xBF*...  \n\n..*.\n\n"s,
             "\xFF\xFE*\0.\0.\0.\0\r\0\n\0.\0.\0*\0.\0"s,
             "\xFE\xFF\0*\0.\0.\0.\0\n\0.\0.\0*\0."s,
             "X 2 1 1\n1 2 x 1\n"s,
             "My board, no. 2\n=====\n*000\n00*0\n"s,
             "Test\n*...\n..*.\n"s,
             "*…\n..*.\n"s,
             "4x2\n*...\n..*.\n"s,
             "*** 扫雷 board ***\n＊．．．\n．．＊．\n"s,
         }) {
        CAPTURE(text);
        CHECK(formats::read_plain_board(text).rows() == Rows{"*...", "..*."});
    }
}

TEST_CASE("a title is not taken for a row or a game ID") {
    for (const char* title : {"9x9: tricky corner", "9x9:", "2024.12.25", "1.", "No. 1", "4x21",
                              "# 3", "Board:", "**********"}) {
        CAPTURE(title);
        CHECK(formats::read_source("a.txt", title + "\n*...\n..*.\n"s).recording.layout->rows() ==
              Rows{"*...", "..*."});
    }
}

TEST_CASE("a bad board names its line") {
    const auto complaint = [](const std::string& text) {
        return complaint_of([&] { return formats::read_plain_board(text); });
    };
    CHECK(contains(complaint("*...\n\n..*\n"), "line 3: This row has 3 cells, but should have 4"));
    CHECK(contains(complaint("*...\n.q*.\n"), "line 2: \"q\" is not a cell"));
    CHECK(contains(complaint("*.o.\n..*.\n"), "line 1: \"o\" is not a cell"));
    CHECK(contains(complaint("1x1\n1110\n"), "line 2: This row has 4 cells"));
    CHECK(contains(complaint("x1OOOO\n110000\n"), "line 2: The 1 in column 1 touches 0"));
    CHECK(contains(complaint("*...\n#...\n....\n"), "line 2: \"#\" is not a cell"));
    for (const char* row : {"*··", "*oo*", "····", "*--*", "#.#."}) {
        CHECK(contains(complaint(row + "\n..*.\n"s), "line 1"));
    }
    CHECK(contains(complaint(""), "no board"));
    CHECK(contains(complaint("**\n**\n"), "at least one safe cell"));
    CHECK(contains(complaint(std::string(1001, '.')), "from 1 to 1000"));
}

TEST_CASE("a format that is not read is named") {
    const auto complaint = [](const char* text) {
        return complaint_of([&] { return formats::read_source("a", text); });
    };
    CHECK(contains(complaint("{\n \"rows\": [\"*.\", \"..\"]\n}\n"), "JSON files are not read"));
    CHECK(
        contains(complaint("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"),
                 "cannot be read, but its game IDs can."));
}

TEST_CASE("a grid with spaces for its zeros is refused, and never read as another board") {
    for (const char* text : {"  1*\n  11\n11  \n*1  \n", "  1*\n  11\n11\n*1\n", "*1 1*\n11 11\n",
                             "    1 *\n    1 1\n1 1\n* 1\n", ",1,*\n,1,1\n", "*1\n11\n\n11\n*1\n",
                             "  \n11\n*1\n", "*1 \n11 \n", "*  \n  *\n", "Title\n 1*\n 11\n"}) {
        CAPTURE(text);
        CHECK(contains(complaint_of([&] { return formats::read_plain_board(text); }),
                       "A space is not a cell"));
    }
    for (const char* text : {"  * 2 1 1\n  1 2 * 1\n", "*211\n\n12*1\n \n", "*,2,1,1\n1,2,*,1\n"}) {
        CAPTURE(text);
        const std::string row = formats::read_plain_board(text).rows().at(1);
        CHECK(row == "..*.");
    }
}

TEST_CASE("a contest's size line and closing zeros are no rows") {
    CHECK(formats::read_plain_board("3 4\n.*..\n....\n..*.\n0 0\n").rows() ==
          Rows{".*..", "....", "..*."});
    CHECK(formats::read_plain_board("3 2\n.*\n..\n..\n0 0\n").rows() == Rows{".*", "..", ".."});
    CHECK(contains(
        complaint_of([] { return formats::read_plain_board("1 3\n.*.\n1 3\n*..\n0 0\n"); }),
        "only one board"));
}

} // namespace mines::test
