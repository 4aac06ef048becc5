#include "game/learn/judging.hpp"
#include "game/store/guest_settings.hpp"
#include "game/store/learning.hpp"
#include "game/store/matches.hpp"
#include "support/desk.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

void copy_fixture(const std::string& name, const Scratch& folder) {
    std::filesystem::copy_file(project_file("tests/game/store/fixtures/" + name + ".sqlite"),
                               folder.path("games.sqlite"));
}

std::string history_text(const Scratch& folder) {
    std::string games;
    for (const Summary& game : history_in(folder.path())) {
        games += words::joined(Rows{game.player, name_of(game.contest.level),
                                    std::string(name_of(game.outcome)), std::to_string(game.moves),
                                    game.is_ranked() ? "ranked" : "practice"},
                               " ") +
                 '\n';
    }
    return games;
}

} // namespace

TEST_CASE("the database of each version opens whole") {
    for (const char* fixture : {"version-1", "version-2"}) {
        Desk desk;
        copy_fixture(fixture, desk.folder);
        CHECK(history_text(desk.folder) == "ada beginner unfinished 4 practice\n"
                                           "ada 3x2/1 lost 1 practice\n"
                                           "雷 2x2/3 won 1 ranked\n");
        store::Store store(desk.folder.path());
        CHECK(store.games(store::GameQuery::leaders(store.contests().at(0)), 1).at(0).player ==
              "雷");
        CHECK(game_at_end(store.load_to_show(2).value().recording).status() == Status::lost);

        const auto session = play::continue_newest(desk.profile).or_empty();
        REQUIRE(session);
        CHECK(session->recording().layout->rows()[0] == "..*......");
        CHECK(session->game().view().is_open({4, 4}));
        CHECK(session->game().mines_left() == 8);
    }
}

TEST_CASE("games in every shape open from version 3") {
    const Scratch folder;
    copy_fixture("version-3", folder);
    CHECK(history_text(folder) == "ada wrap-beginner unfinished 1 practice\nada hex-beginner "
                                  "unfinished 1 practice\nada beginner unfinished 1 practice\n");
    CHECK(game_at_end(store::Store(folder.path()).load_to_show(2).value().recording).cells_left() ==
          21);
}

TEST_CASE("imports, verdicts and lessons open from version 4") {
    const Scratch folder;
    copy_fixture("version-4", folder);
    CHECK(history_text(folder) == "ada 7x4/5 lost 2 practice\nada 7x4/5 lost 2 practice\n");
    CHECK(history_in(folder.path()).at(1).is_imported());
    store::Store store(folder.path());
    store::Learning learning(store, "ada");
    // Its verdicts were reached by an older rule, so they are found again.
    store::Profile profile(folder.path(), "ada");
    CHECK(learning.unjudged(9).size() == 2);
    REQUIRE(learn::judge_newest(profile));
    CHECK(learning.mistakes(9).at(1).pattern == "1-2-1");
    CHECK(learning.skills().contains("lesson:start"));
}

TEST_CASE("matches and a guest's settings open from version 5") {
    const Scratch folder;
    copy_fixture("version-5", folder);
    store::Store store(folder.path());
    CHECK(store.summary(1).value().mode == Mode::race);
    CHECK(store.summary(1).value().outcome == Outcome::lost);
    CHECK(game_at_end(store.load_to_show(1).value().recording).has_started());
    CHECK(store::Matches(store).rivalries("ada").at(0).player.name == "bot5");
    CHECK(store::GuestSettings(store, "ada").all().at(0).value == "\"monochrome\"");
}

TEST_CASE("a daily that was seen opens from version 6") {
    const Scratch folder;
    copy_fixture("version-6", folder);
    store::Store store(folder.path());
    CHECK(history_text(folder) == "bo intermediate lost 2 ranked\n");
    CHECK(store.has_seen_daily("ada", 20261231));
}

TEST_CASE("version 6's games get their real clicks, and its imports the rule of their program") {
    const Scratch folder;
    copy_fixture("release-8751da4", folder);
    const std::vector<Summary> games = history_in(folder.path());
    store::Store store(folder.path());
    REQUIRE(games.size() == 3);
    CHECK((games[0].is_ranked() && games[0].bbbv == 1)); // A win in one click keeps its place.
    CHECK((games[1].moves == 6 && games[1].clicks == 4 && store.wasted_clicks(games[1].id) == 1));
    CHECK((games[2].is_imported() && games[2].contest.first_click == FirstClick::safe));
}

TEST_CASE("an interrupted game opens from version 7") {
    const Scratch folder;
    copy_fixture("version-7", folder);
    CHECK(history_in(folder.path()).at(0).unranked == Unranked::interrupted);
}

TEST_CASE("a game whose mines have moved opens from version 8") {
    const Scratch folder;
    copy_fixture("version-8", folder);
    const Recording game = store::Store(folder.path()).load_to_show(1).value().recording;
    CHECK((game.log.at(1).redrawn && game_at_end(game).status() == Status::won));
}

TEST_CASE("a ban and a link code open from version 9") {
    const Scratch folder;
    copy_fixture("version-9", folder);
    store::Store store(folder.path());
    CHECK(history_in(folder.path()).at(0).player == "ada");
    CHECK(run_sql(store.file(), "SELECT count(*) FROM banned, links") == "1");
}

TEST_CASE("a database is copied before it is migrated, and only then") {
    const Scratch folder;
    copy_fixture("version-4", folder);
    for (int visit = 0; visit < 2; ++visit) {
        CHECK(history_in(folder.path()).size() == 2);
    }
    const auto copy = folder.path("games-version-4.sqlite");
    CHECK(run_sql(copy, "PRAGMA user_version") == "4");
    CHECK(run_sql(copy, "SELECT count(*) FROM entries") == "4");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("an older database that cannot be written can still be read, and is migrated later") {
    const Scratch folder;
    copy_fixture("release-0999465", folder);
    store::Store store(folder.path());
    store.set_patience({});
    {
        const WriteLock lock(store.file());
        CHECK(store.contests().size() == 4);
        CHECK(store.load_unclaimed(6));
    }
    CHECK(run_sql(store.file(), "PRAGMA user_version") == "2");
    CHECK(store.take_over(6));
    CHECK(run_sql(store.file(), "PRAGMA user_version") != "2");
}

TEST_CASE("every kind of game that release 0999465 stored opens whole") {
    Desk desk;
    copy_fixture("release-0999465", desk.folder);
    CHECK(history_text(desk.folder) == "ada expert unfinished 4 practice\n"
                                       "ada 4x1/1 lost 1 practice\n"
                                       "ada intermediate won 217 ranked\n"
                                       "ada beginner won 72 ranked\n"
                                       "bo beginner won 72 ranked\n"
                                       "ada beginner won 72 ranked\n");

    store::Store store(desk.folder.path());
    CHECK(store.contests() ==
          std::vector<Contest>{{0, beginner},
                               {0, beginner, FirstClick::opening, Dealing::no_guess},
                               {0, beginner, FirstClick::safe},
                               {20261225, intermediate, FirstClick::opening, Dealing::no_guess}});
    for (const Contest& contest : store.contests()) {
        const GameId best = store.games(store::GameQuery::leaders(contest), 1).at(0).id;
        CHECK(game_at_end(store.load_to_show(best).value().recording).status() == Status::won);
    }
    CHECK(store.statistics("ada").at(0).wins == 2);
    CHECK(store.last_level("ada") == Level{{20, 20}, 50});

    const auto session = play::continue_newest(desk.profile).or_empty();
    REQUIRE(session);
    CHECK(session->game().face_at({0, 0}) == Face::question);
    CHECK(session->game().face_at({15, 29}) == Face::covered); // Its flag was undone.
    CHECK(session->play(Verb::flag, {15, 29}, {}));
    CHECK_FALSE(desk.profile.saves.trouble());
}

} // namespace mines::test
