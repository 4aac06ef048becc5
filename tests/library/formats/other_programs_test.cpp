// Files as other programs write them.

#include "mines/formats/game_id.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/replays.hpp"
#include "support/pictures.hpp"
#include "support/replay_files.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

formats::Source rawvf_with(const std::string& header,
                           const std::string& first_events = "0.000 lc (8 8)\n0.000 lr (8 8)\n") {
    return formats::read_rawvf(header + "\nBoard:\n0*0\nEvents:\n" + first_events +
                               "0.900 lc (40 8)\n1.000 lr (40 8)\n");
}

std::string board_file(const std::string& grids) {
    return "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: a: b\nrows: 2\ncolumns: 3\nmines: "
           "1\n\n" +
           grids;
}

} // namespace

TEST_CASE("a first click that is dragged off the board is no click, but a later one is") {
    const std::string dragged = "0.000 lc (8 8)\n0.000 lr (48 16)\n";
    const std::string first = "0.000 lc (8 8)\n0.000 lr (8 8)\n";
    CHECK(rawvf_with("", dragged + first).recording.clicks.left == 2);
    const formats::Source later = rawvf_with("", first + dragged);
    CHECK(later.recording.clicks.left == 3);
    CHECK(formats::read_rawvf(formats::write_rawvf(later)).recording.clicks.left == 3);
}

TEST_CASE("a start event fixes the clock's zero, through an export too") {
    const std::string first = "0.000 lc (8 8)\n0.010 lr (8 8)\n";
    CHECK(game_at_end(rawvf_with("", first).recording).time() == 990ms);
    for (const char* start : {"0.000 start\n", "Start\n"}) {
        const formats::Source source = rawvf_with("", start + first);
        CHECK(game_at_end(source.recording).time() == 1s);
        CHECK(formats::read_rawvf(formats::write_rawvf(source)).recording.log ==
              source.recording.log);
    }
}

TEST_CASE("a mode is known by its first word, and practice is written as upk") {
    const auto written = [](const std::string& mode) {
        return formats::write_rawvf(rawvf_with("Mode: " + mode));
    };
    CHECK(rawvf_with("Mode: Lucky").is_practice);
    CHECK(contains(written("Cheat (hinted)"), "Mode: upk\n"));
    CHECK(contains(written("No Guess"), "Mode: ng\n"));
    CHECK(contains(written("No flags"), "Mode: classic\n"));
    Recording helped = rawvf_with("").recording;
    helped.log.push_back({Entry::Kind::help});
    CHECK(contains(formats::write_rawvf({helped}), "Mode: upk\n"));
}

TEST_CASE("an MVR file is refused by its name, since it can pass for EVF") {
    CHECK(contains(complaint_of([] {
                       return formats::read_source("a.MVR", "\2\0\x09\x09\x27\x10\0\0\0\0\0\0"s);
                   }),
                   "MVR files cannot be read"));
}

TEST_CASE("a headerless MVF file is read up to its trailer, and refused if it stops short") {
    const std::string head = "\x08\x08\0\1\0\0\0"s; // One mine, at the top left.
    const std::string press = "\0\0\0\1\0\x18\0\x18"s;
    const std::string win = "\0\0\1\0\0\x18\0\x18\0\1\0\1\0\x70\0\x70\0\1\x32\1\0\x70\0\x70"s;
    const std::string trailer = "\0\1\x32"
                                "0123456789"s;
    const Game game =
        game_at_end(formats::read_mvf(head + press + win + "\0\0\0"s + trailer).recording);
    CHECK(game.status() == Status::won);
    CHECK(game.time() == 1500ms);
    CHECK(contains(complaint_of([&] { return formats::read_mvf(head + press + trailer); }),
                   "cut off"));
}

TEST_CASE("Metasweeper's board gives its layout and its position, in either rendering") {
    for (const std::string& grids :
         {"[real]\n*10\n110\n\n[view]\n#10\nU?0\n"s,
          "[view]\r\n❌1️⃣0️⃣\r\n⬜❓0️⃣\r\n# A note\r\n[real]\r\n💣1️⃣0️⃣\r\n1️⃣1️⃣0️⃣"s}) {
        for (const char* name : {"a.board", "a.txt"}) {
            CHECK(formats::read_source(name, board_file(grids)).recording.layout->rows() ==
                  Rows{"*..", "..."});
        }
        CHECK(formats::read_position(board_file(grids)) == view_from({".10", "..0"}, 1));
    }
}

TEST_CASE("a bad Metasweeper board says what is wrong") {
    const auto complaint = [](const std::string& text) {
        return complaint_of([&] { return formats::read_source("a.board", text); });
    };
    CHECK(contains(complaint("rows: 2\nmines: 1\n[real]\n"), "no line that gives \"columns:\""));
    CHECK(contains(complaint(board_file("")), "neither a [real] nor a [view]"));
    CHECK(contains(complaint(board_file("[real]\n*10\n11\n")), "line 11: This row has 2 cells"));
    CHECK(contains(complaint(board_file("[real]\n*10\n110\n000\n")), "more than 2 rows"));
    CHECK(contains(complaint(board_file("[real]\n*10\n1U0\n")), "is not a cell"));
    CHECK(contains(complaint(board_file("[real]\n*2*\n121\n")), "claims 1 mines"));
    CHECK(contains(complaint(board_file("[view]\nUUU\nUUU\n")), "the odds command reads"));
}

TEST_CASE("in a position # is covered, and a blank is named as the trouble") {
    CHECK(formats::read_position("3x1x1\n01#\n") == view_from({"01."}, 1));
    CHECK(contains(complaint_of([] { return formats::read_position("3x2x1\n01.\n 1.\n"); }),
                   "line 3: A space is not a cell"));
}

TEST_CASE("a game ID is read from the address of its web page") {
    for (const char* address :
         {"https://example.org/mines.html#3x2:1,0,84", "http://example.org/#3x2%3A1%2C0%2C84"}) {
        REQUIRE(formats::looks_like_game_id(address));
        CHECK(formats::read_game_id(address).layout->rows() == Rows{"*..", "..*"});
        CHECK(formats::read_source("note.txt", "Try "s + address).recording.rules.start ==
              Position{0, 1});
    }
}

} // namespace mines::test
