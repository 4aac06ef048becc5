#include "mines/formats/game_id.hpp"
#include "mines/formats/mbf.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/source.hpp"
#include "support/folders.hpp"
#include "support/pictures.hpp"
#include "support/replay_files.hpp"

#include <doctest/doctest.h>

namespace mines::test {

using namespace std::string_literals;

TEST_CASE("a board reads back the same from every format") {
    for (Seed seed = 0; seed < 100; ++seed) {
        const Size size{2 + static_cast<int>(seed % 41), 2 + static_cast<int>(seed % 29)};
        const Recording game = random_game({size, size.area() / 3}, seed, 9);
        for (const char* name : {"a.MBF", "a.abf", "a.txt"}) {
            REQUIRE(
                *formats::read_source(name, formats::writer_for(name)({game})).recording.layout ==
                *game.layout);
        }
        const Recording shared = formats::read_game_id(formats::game_id_of(game));
        REQUIRE(*shared.layout == *game.layout);
        REQUIRE(shared.rules.start == Position{0, 0});
        REQUIRE(formats::read_position(formats::writer_for("a.mine")({game})) ==
                game_at_end(game).view());
    }
}

TEST_CASE("a masked game ID is the one that Simon Tatham's Mines writes") {
    const Recording game = recording_of(
        layout_from({"......*", "....**.", ".....*.", "...**..", "......."}), Position{0, 2});
    CHECK(formats::game_id_of(game) == "7x5:2,0,m4d816b800");
    CHECK(*formats::read_game_id("7x5:2,0,m4d816b800").layout == *game.layout);
}

TEST_CASE("game IDs match the corpus, both ways" * doctest::test_suite("corpus") *
          doctest::skip(!has_corpus())) {
    for (const auto& expected : corpus_cases("boards/game_ids.jsonl")) {
        const Recording game = formats::read_game_id(expected["game_id"].get<std::string>());
        CHECK(game.layout->rows() == expected["rows"].get<Rows>());
        CHECK(game.rules.start == Position{expected["start_xy"][1], expected["start_xy"][0]});
        CHECK(formats::game_id_of(game) == expected["game_id"].get<std::string>());
    }
}

TEST_CASE("a plain game ID is read as people paste it, or from a file") {
    for (const char* id :
         {"3x2:u84.", "3x2:84\ndo try it", "3x2n2:1,0,84", " 3X2：1，0，U8\r\n 4 "}) {
        CHECK(formats::read_game_id(id).layout->rows() == Rows{"*..", "..*"});
        CHECK(formats::read_source("id.txt", "From Ada\nGame ID "s + id).recording.layout->rows() ==
              Rows{"*..", "..*"});
    }
}

TEST_CASE("a bad game ID says what is wrong") {
    const auto complaint = [](const char* id) {
        return complaint_of([&] { return formats::read_game_id(id); });
    };
    CHECK(contains(complaint("9x9n10#12345"), "holds no board"));
    CHECK(contains(complaint("9x9:r10,u,abc"), "holds no board"));
    CHECK(
        contains(complaint("1000x1000:m00"), "exactly 250000 hexadecimal digits, but this has 2"));
    CHECK(contains(complaint("3x2:3,0,84"), "not on its board"));
    CHECK(contains(complaint("3x2:0,0,84"), "is a mine"));
    CHECK(contains(complaint("3x2n5:84"), "claims 5 mines"));
}

TEST_CASE("MBF refuses what is inconsistent, and what it cannot hold") {
    const auto complaint = [](const std::string& bytes) {
        return complaint_of([&] { return formats::read_mbf(bytes); });
    };
    CHECK(contains(complaint("\2\2\0\2\1\1\1\1"s),
                   "byte 6: The mine at row 2, column 2 is listed twice"));
    CHECK(contains(complaint("\2\2\0\1\2\0"s), "off the board"));
    CHECK(contains(complaint("\2\2\0\1\0\0\0"s), "goes on after"));
    CHECK(contains(complaint("\0\2\0\0"s), "each side must be from 1"));
    CHECK(contains(
        complaint_of([] { return formats::write_mbf(layout_from({std::string(256, '.')})); }),
        "at most 255x255"));
}

TEST_CASE("a position must fit its header") {
    const auto complaint = [](const char* text) {
        return complaint_of([&] { return formats::read_position(text); });
    };
    CHECK(contains(complaint("HH\n"), "no line such as"));
    CHECK(contains(complaint("2x2x1\nHH\n"), "ends after 1 of its 2 rows"));
    CHECK(contains(complaint("2x1x1\nHH\nHH\n"), "line 3: There are more than 1 rows"));
    CHECK(contains(complaint("2x1x1\nH9\n"), "line 2: \"9\" is not a cell"));
    CHECK(contains(complaint("2x1x3\nHH\n"), "line 1: There are 3 mines"));
}

} // namespace mines::test
