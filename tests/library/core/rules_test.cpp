#include "support/pictures.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a reveal spreads through zeros and stops at numbers") {
    Game game = game_from({"..*.", "....", "..*."});
    play_all(game, "r 1 1");
    CHECK(picture_of(game) == "01..\n"
                              "02..\n"
                              "01..\n");
}

TEST_CASE("flags stop the spread, and stay even when wrong") {
    Game game = game_from({"....*"});
    play_all(game, "f 1 2; r 1 1; r 1 2");
    CHECK(picture_of(game) == "0F...\n");

    SUBCASE("a chord on the zero takes it up again") {
        play_all(game, "f 1 2; c 1 1");
        CHECK(picture_of(game) == "0001F\n");
    }
}

TEST_CASE("a chord acts only once its number is flagged") {
    Game game = game_from({"*..", "...", "..*"});
    play_all(game, "r 1 2; c 1 2");
    CHECK(picture_of(game) == ".1.\n...\n...\n");
    play_all(game, "f 1 1; c 1 2");
    CHECK(picture_of(game) == "F10\n"
                              "121\n"
                              "...\n");
}

TEST_CASE("a chord with a misplaced flag opens the safe cells and loses") {
    Game game = game_from({"*..", "...", "..*"});
    play_all(game, "r 1 2; f 2 1; c 1 2");
    CHECK(game.status() == Status::lost);
    CHECK(picture_of(game) == "*10\n"
                              "X21\n"
                              "..*\n");
    CHECK(game.face_at({0, 0}) == Face::exploded);
    CHECK(game.face_at({2, 2}) == Face::mine);
}

TEST_CASE("flags neither win nor start a game") {
    Game game = game_from({"*."});
    play_all(game, "f 1 1");
    CHECK(game.mines_left() == 0);
    CHECK_FALSE(game.is_over());
    CHECK_FALSE(game.has_started());
}

TEST_CASE("a win flags the remaining mines, and nothing moves afterwards") {
    Game game = game_from({"*.*"});
    play_all(game, "r 1 2; r 1 1; f 1 3");
    CHECK(game.status() == Status::won);
    CHECK(picture_of(game) == "F2F\n");
    CHECK(game.mines_left() == 0);
}

TEST_CASE("question marks are an option, and protect nothing") {
    Game plain = game_from({"..*"});
    play_all(plain, "f 1 2; f 1 2");
    CHECK(picture_of(plain) == "...\n");

    Game marked = game_from({"..*"}, true);
    play_all(marked, "f 1 2; f 1 2");
    CHECK(picture_of(marked) == ".?.\n");
    play_all(marked, "r 1 1");
    CHECK(picture_of(marked) == "01F\n");
}

TEST_CASE("one reveal opens the largest board") {
    MineMap mines({longest_side, longest_side});
    mines[{0, 0}] = 1;
    Game game = game_at_start(recording_of(Layout(mines)));
    play_all(game, "r 500 500");
    CHECK(game.status() == Status::won);
}

TEST_CASE("levels are read as people type them") {
    CHECK(parse_level("E") == expert);
    CHECK(parse_level("Inter") == intermediate);
    CHECK(parse_level("30X16/99") == expert);
    CHECK(name_of(parse_level("２×２／３")) == "2x2/3");
}

TEST_CASE("a bad level names the cause and the range") {
    const auto complaint = [](const char* text) {
        return complaint_of([&] { return parse_level(text); });
    };
    CHECK(complaint("1x5/1") == "The width must be a number from 2 to 1000, not \"1\".");
    CHECK(complaint("5x1001/1") == "The height must be a number from 2 to 1000, not \"1001\".");
    CHECK(complaint("3x3/9") == "This board takes from 1 to 8 mines, not \"9\".");
    CHECK(contains(complaint("3x3/99999999999999999999"), "from 1 to 8"));
    CHECK(contains(complaint(""), "is not a level"));
    CHECK(contains(complaint("9x9"), "is not a level"));
}

} // namespace mines::test
