#include "game/store/rates.hpp"
#include "support/desk.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Its database has games and matches.
struct ClubShell : Shell {
    ClubShell() {
        std::filesystem::create_directories(folder.path("data"));
        std::filesystem::copy_file(project_file("tests/game/store/fixtures/version-5.sqlite"),
                                   file);
    }

    /// In any text column of any table.
    [[nodiscard]] int rows_naming(const std::string& name) const {
        int rows = 0;
        const std::string columns = run_sql(
            file, "SELECT group_concat(t.name || ' WHERE ' || c.name, ';') FROM sqlite_master t, "
                  "pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'TEXT' "
                  "AND t.name != 'former_names'");
        for (const std::string_view column : unicode::split(columns, ";")) {
            rows += std::stoi(
                run_sql(file, "SELECT count(*) FROM " + std::string(column) + " = '" + name + "'"));
        }
        return rows;
    }

    std::filesystem::path file = folder.path("data/games.sqlite");
};

} // namespace

TEST_CASE_FIXTURE(ClubShell, "a player is renamed in every table, but never into someone else") {
    (void)run({"--kiosk", "--line", "--player", "bo", "2x2/3"}, "1 1\n");
    const int rows = rows_naming("ada");
    CHECK(run({"players", "rename", "ada", "BO"}).status == 1);
    CHECK(run({"players", "rename", "nobody", "x"}).status == 1);
    CHECK(run({"players", "rename", "ada"}).status == 2);
    CHECK(run({"players", "rename", "ada", "zed"}).status == 0);
    CHECK((rows >= 3 && rows_naming("zed") == rows && rows_naming("ada") == 0));
}

TEST_CASE_FIXTURE(ClubShell, "a name that could mean several players is refused with a list") {
    for (const char* name : {"player", "Player", "PLAYER"}) {
        (void)run({"--line", "--player", name, "2x2/3"}, "1 1\n");
    }
    const std::string before = run({"players", "--json"}).out;
    const Ran ran = run({"players", "remove", "pLayer", "--force"});
    CHECK((ran.status == 1 && contains(ran.errors, "PLAYER") && contains(ran.errors, "Player")));
    CHECK(run({"players", "--json"}).out == before);
    CHECK(run({"players", "remove", "Player", "--force"}).status == 0);
    CHECK((rows_naming("Player") == 0 && rows_naming("player") > 0));
}

TEST_CASE_FIXTURE(ClubShell, "the host can name an old member without typing invisible signs") {
    for (const char* name : {"ada\u00AD", "bo\u2800", "\u3164"}) {
        (void)run({"--line", "--player", name, "2x2/3"}, "1 1\n");
    }
    CHECK(contains(run({"players"}).out, R"(ada\u00ad)"));
    CHECK(run({"players", "rename", R"(ada\u00ad)", "second"}).status == 0);
    CHECK(run({"players", "rename", "bo", "third"}).status == 0);
    CHECK(run({"players", "rename", R"(\u3164)", "fourth"}).status == 0);
    CHECK(contains(run({"players", "rename", "fourth", "bot1"}).errors, "pass for a bot"));
    CHECK((rows_naming("ada") > 0 && rows_naming("second") > 0 && rows_naming("fourth") > 0));
}

TEST_CASE("a program that is running stores its games under the new name") {
    const Shell shell;
    store::Profile profile(shell.folder.path("data"), "rude");
    const auto play = [&] {
        return std::make_unique<play::Session>(profile, ranked_from({"*...", "...*"}));
    };
    CHECK(play()->play(Verb::reveal, {0, 1}, {}));
    CHECK(shell.run({"players", "rename", "rude", "sam"}).status == 0);
    CHECK(play()->play(Verb::reveal, {0, 1}, {}));
    CHECK(run_sql(shell.folder.path("data/games.sqlite"),
                  "SELECT group_concat(player) FROM games") == "sam,sam");
}

TEST_CASE_FIXTURE(ClubShell, "a rename follows a second seat, but not a namesake with a number") {
    (void)run({"players"});
    run_sql(file, "INSERT INTO rivals VALUES (1, 8, 'ada #2', 0, 1), (1, 9, 'ada #3', 0, 1);"
                  "INSERT OR REPLACE INTO sides VALUES (1, 77, 0, 'ada #3', 0, 1)");
    CHECK(run({"players", "rename", "ada", "eve"}).status == 0);
    CHECK(run_sql(file, "SELECT group_concat(name) FROM rivals WHERE seat > 7") == "eve #2,ada #3");
}

TEST_CASE_FIXTURE(ClubShell, "removing a player asks first, and leaves the others whole") {
    (void)run({"--kiosk", "--line", "--player", "bo", "2x2/3"}, "1 1\n");
    const std::string others = run({"history", "--player", "bo", "--json"}).out;
    const std::size_t players = run({"players", "--json"}).json().size();
    CHECK(run({"players", "remove", "ada"}, "n\n").status == 1);
    CHECK(run({"players", "remove", "ada"}, "y\n").status == 0);
    CHECK(run({"players", "--json"}).json().size() == players - 1);
    CHECK(run({"history", "--player", "bo", "--json"}).out == others);
    CHECK(run_sql(file, "SELECT count(*) FROM pragma_foreign_key_check") == "0");
}

TEST_CASE("an unranked win leaves the leaderboard and the week's best, and a backup has it all") {
    const Shell shell;
    const std::string copy = shell.folder.name("copy/games.sqlite");
    std::filesystem::create_directory(shell.folder.path("copy"));
    CHECK(shell.run({"backup", copy}).status == 1);
    shell.win_ranked("bo");
    CHECK(contains(shell.run({"scores"}).out, "This week: bo"));
    CHECK(shell.run({"backup", copy}).status == 0);
    CHECK(shell.run({"unrank", "last"}).status == 0);
    CHECK(shell.run({"unrank", "2000"}).status == 1);
    CHECK_FALSE(contains(shell.run({"scores"}).out, "bo"));
    CHECK(shell.run({"backup", copy}).status == 1);
    CHECK(run_sql(copy, "SELECT unranked = 0 FROM games WHERE outcome = 1") == "1");
    CHECK(shell.run({"backup", copy, "--force"}).status == 0);
    CHECK(run_sql(copy, "SELECT unranked = 0 FROM games WHERE outcome = 1") == "0");
    CHECK(shell.run({"backup", shell.folder.name("data/games.sqlite"), "--force"}).status == 1);
}

TEST_CASE("wrong codes take turns across processes, and a right one gives its turn back") {
    const Scratch folder;
    const Instant now = std::chrono::steady_clock::now();
    const auto take_turn = [&](const char* address, bool is_right = false) {
        store::Store store(folder.path());
        store::Rates rates(store, store::Rates::Kind::wrong_codes, address);
        return rates.take_turn(now, now + Millis(500), !is_right).has_value();
    };
    for (int visit = 0; visit < 20; ++visit) {
        CHECK(take_turn("a", true));
    }
    for (int guess = 0; guess < 28; ++guess) {
        CHECK(take_turn("a") == (guess < 25));
    }
    CHECK_FALSE(take_turn("a", true)); // Or the answer would tell a right code from a wrong one.
    CHECK(take_turn("b"));
}

TEST_CASE_FIXTURE(ClubShell, "a damaged database never replaces a good backup") {
    const std::string copy = folder.name("copy.sqlite");
    REQUIRE(run({"backup", copy}).status == 0);
    const std::string good = content_of(copy);
    CHECK(run_sql(copy, "PRAGMA journal_mode") == "delete");
    std::string bytes = content_of(file);
    const int page =
        std::stoi(run_sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'entries'"));
    bytes.replace((page - 1) * std::stoi(run_sql(file, "PRAGMA page_size")), 100, 100, '\xFF');
    folder.write("data/games.sqlite", bytes);
    const Ran ran = run({"backup", copy, "--force"});
    CHECK(ran.status == 1);
    CHECK(contains(ran.errors, "games.sqlite: The database is damaged"));
    CHECK(content_of(copy) == good);
}

TEST_CASE_FIXTURE(ClubShell, "no command takes a file of the live database as its own") {
    (void)run({"players"});
    const std::string name = folder.name("data/games.sqlite");
    std::filesystem::create_hard_link(file, folder.path("link.txt"));
    for (const Rows& command : {Rows{"import", name},
                                {"import", name + "-shm"},
                                {"inspect", folder.name("link.txt")},
                                {"backup", name + "-journal"},
                                {"export", "1", "--force", "-o", folder.name("link.txt")}}) {
        CHECK(contains(run(command).errors, "the game's own database"));
    }
}

TEST_CASE_FIXTURE(ClubShell, "a deletion that stops half way says how far it got") {
    (void)run({"players"});
    copy_first_game(file, 70);
    run_sql(
        file,
        "UPDATE games SET imported = 1, player = 'bo' WHERE id > (SELECT max(id) - 70 FROM games);"
        "CREATE TRIGGER full BEFORE DELETE ON games WHEN (SELECT count(*) FROM games WHERE "
        "player = 'bo') < 10 BEGIN SELECT raise(ABORT, 'the disk is full'); END");
    SUBCASE("of imports") {
        const Ran ran = run({"delete", "--imported", "--force", "--player", "bo"});
        CHECK(contains(ran.errors, "Only 50 of the 70 games were deleted."));
        CHECK(ran.status == 1);
    }
    SUBCASE("of a player") {
        CHECK(contains(run({"players", "remove", "bo", "--force"}).errors,
                       "so are 50 of their 70 games"));
    }
    CHECK(run({"history", "--player", "bo", "--json"}).json().size() == 20);
}

} // namespace mines::test
