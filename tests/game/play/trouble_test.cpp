#include "game/learn/course.hpp"
#include "support/desk.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using play::Session;

struct LockedDesk : Desk {
    LockedDesk() {
        session.emplace(profile, ranked_from({"..*."}));
        play_all(*session, "r 1 1");
        lock.emplace(folder.path("games.sqlite"));
        play_all(*session, "r 1 4");
    }

    std::optional<Session> session;
    std::optional<WriteLock> lock;
};

} // namespace

TEST_CASE_FIXTURE(LockedDesk, "a win that could not be saved is saved later, whatever comes next") {
    CHECK(profile.saves.trouble().value().cause == "store.locked");
    session.emplace(profile, ranked_from({".*."}));
    play_all(*session, "f 1 1");
    lock.reset();
    SUBCASE("by time") {
        profile.saves.catch_up(profile.saves.next_retry().value());
    }
    SUBCASE("by the next move") {
        play_all(*session, "f 1 1");
    }
    SUBCASE("by quitting") {
        CHECK(profile.saves.finish(2s).empty());
    }
    CHECK_FALSE(profile.saves.trouble());
    CHECK_FALSE(profile.saves.next_retry());
    play_all(*session, "f 1 3");
    const std::vector<Summary> games = history_in(folder.path());
    REQUIRE(games.size() == 2);
    CHECK((games[1].outcome == Outcome::won && games[1].moves == 2 && games[1].is_ranked()));
    CHECK(games[0].moves == std::ssize(session->recording().log));
}

TEST_CASE_FIXTURE(LockedDesk, "what is still not saved at the end is named") {
    const std::vector<Summary> lost = profile.saves.finish(20ms);
    REQUIRE(lost.size() == 1);
    CHECK(lost[0].outcome == Outcome::won);
}

TEST_CASE_FIXTURE(LockedDesk,
                  "a late result is kept as practice if its game has gone on elsewhere") {
    lock.reset();
    store::Profile elsewhere(folder.path(), "ada");
    REQUIRE(play::continue_newest(elsewhere).or_empty());
    CHECK(profile.saves.finish(2s).empty());
    const std::vector<Summary> games = history_in(folder.path());
    REQUIRE(games.size() == 2);
    CHECK((games[0].outcome == Outcome::won && !games[0].is_ranked()));
}

#ifndef _WIN32 // There an open file cannot be moved, and has no such rights.

TEST_CASE("when the database goes away, each player's game goes into a new one") {
    const Scratch home;
    store::Profile ada(home.path("data"), "ada");
    store::Profile bo(home.path("data"), "bo");
    Session first(ada, ranked_from({"..*."}));
    Session second(bo, ranked_from({"..*."}));
    play_all(first, "r 1 1");
    play_all(second, "r 1 1");
    bool is_moved = false;
    SUBCASE("with its folder") {
        fs::remove_all(home.path("data"));
    }
    SUBCASE("alone") {
        fs::rename(home.path("data/games.sqlite"), home.path("games.sqlite"));
        is_moved = true;
    }
    play_all(second, "r 1 4"); // It takes the id that the first game had.
    play_all(first, "r 1 4");
    CHECK_FALSE(first.is_taken_over());
    CHECK(ada.take_notices().at(0).cause == "store.moved");
    CHECK(ada.take_notices().empty());
    const std::vector<Summary> games = history_in(home.path("data"));
    CHECK(std::ranges::count(games, Outcome::won, &Summary::outcome) == 2);
    CHECK(std::ranges::count(games, 2, &Summary::moves) == 2);
    CHECK(history_in(home.path()).size() == (is_moved ? 2 : 0));
}

TEST_CASE("games that a damaged database refused are saved once it is moved away") {
    Desk desk;
    desk.folder.write("games.sqlite", std::string(5000, 'x'));
    Session session(desk.profile, ranked_from({"..*."}));
    play_all(session, "r 1 1; r 1 4");
    fs::rename(desk.folder.path("games.sqlite"), desk.folder.path("damaged"));
    desk.profile.saves.catch_up(Instant(1s));
    CHECK(history_in(desk.folder.path()).at(0).outcome == Outcome::won);
    CHECK(content_of(desk.folder.path("damaged")) == std::string(5000, 'x'));
}

TEST_CASE(
    "a folder that we make is private, and one that exists keeps its mode and shares its files") {
    const Scratch home;
    const auto mode_after_use = [&](const char* folder, const char* file) {
        store::Store(home.path(folder)).prepare();
        return static_cast<int>(fs::status(home.path(folder) / file).permissions());
    };
    CHECK(mode_after_use("new/data", ".") == 0700);
    fs::create_directory(home.path("shared"));
    fs::permissions(home.path("shared"), fs::perms{0770});
    CHECK(mode_after_use("shared", ".") == 0770);
    CHECK((mode_after_use("shared", "games.sqlite") & 0662) == 0660);
}

#endif

TEST_CASE_FIXTURE(LockedDesk, "a lesson that is done meanwhile is saved later too") {
    learn::note_done(profile, learn::course().front());
    lock.reset();
    CHECK(profile.saves.finish(2s).empty());
    CHECK(learn::lessons_done(profile).size() == 1);
}

} // namespace mines::test
