#include "support/desk.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <fstream>

namespace mines::test {
namespace {

using namespace std::chrono_literals;

/// Plays "..*." for that long. A win opens both ends.
void finish(store::Profile& profile, Millis time, bool wins,
            Recording recording = ranked_from({"..*."})) {
    play::Session session(profile, std::move(recording));
    play_all(session, "r 1 1");
    play_all(session, wins ? "r 1 4" : "r 1 3", Instant(time));
}

} // namespace

TEST_CASE("reading makes no file") {
    const Scratch folder;
    store::Store store(folder.path("new"));
    CHECK(store.contests().empty());
    CHECK(store.statistics("ada").size() == 3);
    CHECK_FALSE(std::filesystem::exists(folder.path("new")));
}

TEST_CASE("each contest has its own leaderboard, of ranked wins alone") {
    Desk desk;
    finish(desk.profile, 9s, true);
    finish(desk.profile, 1s, false);
    finish(desk.profile, 2s, true, recording_from({"..*."}));
    Recording safe = ranked_from({"..*."});
    safe.rules.first_click = FirstClick::safe;
    finish(desk.profile, 3s, true, safe);
    desk.profile.player = "'); DROP TABLE games; --";
    finish(desk.profile, 5s, true);

    store::Store store(desk.folder.path());
    const std::vector<Contest> contests = store.contests();
    REQUIRE(contests.size() == 2);
    const std::vector<Summary> leaders = store.games(store::GameQuery::leaders(contests[0]), 10);
    REQUIRE(leaders.size() == 2);
    CHECK(leaders[0].player == desk.profile.player);
    CHECK(leaders[0].time == 5s);
    CHECK(leaders[0].bbbv == 2);
    CHECK(store.best_win(contests[0], "ada").value().time == 9s);
    CHECK(store.best_win(contests[1], "ada").value().time == 3s);
}

TEST_CASE("each shape has its own leaderboard and statistics") {
    Desk desk;
    for (const Shape shape : {Shape::wrap, Shape::square, Shape::hex, Shape::hex}) {
        Recording game = recording_of(layout_from({"****", "*.*.", "****"}, shape));
        game.origin = Origin::random;
        play::Session session(desk.profile, game);
        play_all(session, "r 2 2; r 2 4");
    }
    store::Store store(desk.folder.path());
    std::string lists;
    for (const Contest& contest : store.contests()) {
        lists += name_of(contest.level) + ' ' +
                 std::to_string(store.games(store::GameQuery::leaders(contest), 9).size()) + ", ";
    }
    for (const Statistics& level : store.statistics("ada")) {
        lists += std::to_string(level.wins);
    }
    CHECK(lists == "4x3/10 1, hex-4x3/10 2, wrap-4x3/10 1, 000121");
    CHECK(store.standing(4, store::GameQuery::leaders(store.contests().at(1))).value().wins == 2);
    CHECK(store.load_to_show(1).value().recording.layout->number_at({1, 3}) == 8);
}

TEST_CASE("statistics count streaks, and abandoning ends one only after a cell was open") {
    Desk desk;
    const auto abandon_after = [&](std::string_view script) {
        play::Session session(desk.profile, ranked_from({"..*."}));
        play_all(session, script);
        session.abandon({});
    };
    finish(desk.profile, 4s, true);
    abandon_after("f 1 1");
    finish(desk.profile, 2s, true);
    abandon_after("r 1 1");
    finish(desk.profile, 1s, true, recording_from({"..*."}));

    const Statistics level = store::Store(desk.folder.path()).statistics("ada").back();
    CHECK(level.games == 4);
    CHECK(level.wins == 3);
    CHECK(level.streak == 0); // The last win was on a loaded board.
    CHECK(level.longest_streak == 2);
    CHECK(level.best() == 2s);
    CHECK(level.median() == 3s);
}

TEST_CASE("a file that cannot be used is left as it is, and play goes on") {
    const Scratch folder;
    const auto file = folder.path("games.sqlite");
    {
        store::Profile profile(folder.path(), "ada");
        finish(profile, 1s, true);
    }
    std::string cause;
    SUBCASE("not a database") {
        folder.write("games.sqlite", std::string(9000, 'x'));
        cause = "store.damaged";
    }
    SUBCASE("a damaged page") {
        folder.write("games.sqlite", content_of(file).replace(8192, 4096, 4096, 'x'));
        cause = "store.damaged";
    }
    SUBCASE("a newer version") {
        run_sql(file, "PRAGMA user_version = 999");
        cause = "store.newer";
    }
    SUBCASE("another program's") {
        std::filesystem::remove(file);
        run_sql(file, "CREATE TABLE notes (text)");
        cause = "store.foreign";
    }
    const std::string before = content_of(file);
    {
        store::Profile profile(folder.path(), "ada");
        play::Session session(profile, ranked_from({"..*."}));
        play_all(session, "r 1 1; r 1 4");
        CHECK(session.game().status() == Status::won);
        REQUIRE(profile.saves.trouble());
        CHECK(profile.saves.trouble()->cause == cause);
    }
    CHECK(content_of(file) == before);
}

TEST_CASE("saving catches up once the trouble has passed") {
    const Scratch folder;
    folder.write("data", "a file where the folder should be");
    store::Profile profile(folder.path("data"), "ada");
    play::Session session(profile, ranked_from({"..*."}));
    play_all(session, "r 1 1");
    CHECK(profile.saves.trouble());
    std::filesystem::remove(folder.path("data"));
    play_all(session, "f 1 3");
    CHECK_FALSE(profile.saves.trouble());
    CHECK(history_in(folder.path("data")).at(0).moves == 2);
}

TEST_CASE("a game whose rows were tampered with is refused") {
    for (const char* damage : {"UPDATE entries SET cell = 4", "DELETE FROM layouts",
                               "UPDATE layouts SET bitmap = x''", "UPDATE games SET width = -1",
                               "UPDATE games SET shape = 2", "UPDATE games SET shape = 256",
                               "UPDATE games SET origin = 99", "UPDATE entries SET verb = -1"}) {
        Desk desk;
        finish(desk.profile, 1s, true);
        run_sql(desk.folder.path("games.sqlite"), damage);
        CHECK(
            contains(complaint_of([&] { return store::Store(desk.folder.path()).load_to_show(1); }),
                     "damaged"));
    }
}

} // namespace mines::test
