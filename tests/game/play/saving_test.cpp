#include "game/play/dealer.hpp"
#include "support/desk.hpp"

#include <doctest/doctest.h>

namespace mines::test {

using namespace std::chrono_literals;
using play::Session;

TEST_CASE("a game is stored from its first move, and comes back whole") {
    Desk desk;
    Session session(desk.profile, play::new_game({.question_marks = true}));
    session.pause({});
    CHECK_FALSE(play::game_to_continue(desk.profile).or_throw());

    play_all(session, "f 1 1; f 1 1");
    session.lay(play::deal({}, 1, {4, 4}));
    play_all(session, "r 5 5", Instant(1s));
    session.cursor = {2, 7};
    session.tick(Instant(8s));

    const auto again = play::continue_newest(desk.profile).or_empty();
    REQUIRE(again);
    CHECK(again->recording().log == session.recording().log);
    CHECK(again->rules() == session.rules());
    CHECK(picture_of(again->game()) == picture_of(session.game()));
    CHECK(again->cursor == session.cursor);
    CHECK(again->clock().elapsed(Instant(1h)) >= 7s); // It ran on, since the board was in view.
    CHECK_FALSE(again->clock().is_running());
    CHECK(again->is_ranked());
}

TEST_CASE("a game that is continued elsewhere stops here") {
    Desk desk;
    Session stale(desk.profile, ranked_from({"..*.*."}));
    play_all(stale, "r 1 1");
    store::Profile elsewhere(desk.folder.path(), "ada");
    const auto fresh = play::continue_newest(elsewhere).or_empty();

    play_all(stale, "r 1 3");
    CHECK(stale.is_taken_over());
    CHECK(picture_of(stale.game()) == "01....\n");
    stale.abandon({});
    play_all(*fresh, "r 1 4; r 1 6");
    CHECK(history_in(desk.folder.path()).at(0).outcome == Outcome::won);
    CHECK(history_in(desk.folder.path()).at(0).moves == 3);
}

TEST_CASE("a game that was borrowed while nothing could be written is claimed by its first save") {
    Desk desk;
    Session first(desk.profile, ranked_from({"..*.*."}));
    play_all(first, "r 1 1");
    store::Store store(desk.folder.path());
    Session late(desk.profile, store.load_unclaimed(1).value());
    Session borrowed(desk.profile, store.load_unclaimed(1).value());
    for (Session* session : {&borrowed, &late, &first}) {
        play_all(*session, "r 1 4");
        CHECK(session->is_taken_over() == (session != &borrowed));
    }
}

TEST_CASE("Continue takes the player's own newest game") {
    Desk desk;
    for (const char* player : {"ada", "ada", "bo"}) {
        desk.profile.player = player;
        Session session(desk.profile, ranked_from({"..*."}));
        play_all(session, "r 1 1");
    }
    desk.profile.player = "ada";
    CHECK(play::game_to_continue(desk.profile).or_throw().value().id == 2);
}

TEST_CASE("undo takes back a fatal move, but not the loss") {
    Desk desk;
    Session session(desk.profile, ranked_from({"..*."}));
    play_all(session, "r 1 1; r 1 3");
    session.undo({});
    CHECK(picture_of(session.game()) == "01..\n");

    const auto again = play::continue_newest(desk.profile).or_empty();
    REQUIRE(again);
    play_all(*again, "r 1 4");
    CHECK_FALSE(again->is_new_best());
    CHECK_FALSE(again->can_undo());
    CHECK(history_in(desk.folder.path()).at(0).outcome == Outcome::lost);
    CHECK_FALSE(history_in(desk.folder.path()).at(0).is_ranked());
}

TEST_CASE("one undo takes back one key, and passes over keys that did nothing") {
    Desk desk;
    Session session(desk.profile, ranked_from({"*.*."}));
    play_all(session, "r 1 2");
    session.flag_around({0, 1}, {});
    play_all(session, "c 1 2");
    session.undo({});
    CHECK(picture_of(session.game()) == ".2..\n");
    session.undo({});
    CHECK_FALSE(session.can_undo());
    CHECK(session.recording().layout);
}

TEST_CASE("a game whose mines were shown is practice, even while it is being played") {
    Desk desk;
    Session session(desk.profile, ranked_from({"..*."}));
    play_all(session, "r 1 1");
    CHECK(store::Store(desk.folder.path()).load_to_show(1));
    play_all(session, "r 1 4");
    CHECK_FALSE(session.is_ranked());
    CHECK_FALSE(history_in(desk.folder.path()).at(0).is_ranked());
}

TEST_CASE("only a freshly dealt board ranks") {
    Desk desk;
    CHECK(Session(desk.profile, play::new_game({})).is_ranked());
    CHECK_FALSE(Session(desk.profile, play::new_game({}, 1)).is_ranked());
    CHECK_FALSE(Session(desk.profile, recording_from({".*"})).is_ranked());
    Session seen(desk.profile, ranked_from({".*"}));
    play_all(seen, "r 1 2");
    CHECK_FALSE(Session(desk.profile, play::same_board(seen.recording())).is_ranked());
}

} // namespace mines::test
