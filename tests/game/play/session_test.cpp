#include "game/play/dealer.hpp"
#include "game/play/session.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

namespace mines::test {

using namespace std::chrono_literals;
using play::Session;

TEST_CASE("a seed means one board, on every platform and in every version") {
    CHECK(play::deal({}, 1, {4, 4}).rows() == Rows{"..*......", "...*.*..*", ".....*...",
                                                   ".........", ".......*.", "......**.",
                                                   "......*..", "........*", "........."});
}

TEST_CASE("the clock runs from the first reveal to the last move, less pauses") {
    Desk desk;
    Session session(desk.profile, recording_from({".*.", "...", "*.."}));
    session.play(Verb::flag, {0, 1}, Instant(1s));
    session.play(Verb::reveal, {0, 1}, Instant(2s));
    CHECK_FALSE(session.clock().is_running());

    session.play(Verb::reveal, {0, 0}, Instant(10s));
    session.pause(Instant(13s));
    session.resume(Instant(50s));
    session.play(Verb::reveal, {2, 0}, Instant(52s));
    CHECK(session.game().time() == 5s);
    CHECK(session.clock().elapsed(Instant(99s)) == 5s);
    CHECK(session.recording().clicks == Clicks{3, 1, 0});
}

TEST_CASE("only a reveal that uncovers a cell deals the board") {
    Desk desk;
    Session session(desk.profile, play::new_game({}, 1));
    session.play(Verb::flag, {0, 0}, {});
    CHECK_FALSE(session.needs_deal(Verb::reveal, {0, 0}));
    CHECK_FALSE(session.needs_deal(Verb::chord, {1, 1}));
    CHECK(session.needs_deal(Verb::reveal, {1, 1}));
}

TEST_CASE("flagging around a number adds only the flags that it lacks") {
    Desk desk;
    Session session(desk.profile, recording_from({"*.*.."}));
    session.play(Verb::reveal, {0, 1}, {});
    session.play(Verb::flag, {0, 0}, {});
    CHECK(session.flag_around({0, 1}, {}));
    CHECK(session.recording().clicks.right == 2);
    CHECK_FALSE(session.flag_around({0, 1}, {}));
    CHECK(picture_of(session.game()) == "F2F..\n");
}

TEST_CASE("a board that cannot be dealt is played again instead") {
    const Recording again = play::next_game(recording_from({"."}), {.level = {{1, 1}, 0}});
    CHECK(again.layout->rows() == Rows{"."});
}

} // namespace mines::test
