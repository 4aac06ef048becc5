#include "mines/formats/replays.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

/// Games 1 to 4 are imported, and game 5 is played here.
struct Archive : Shell {
    Archive() {
        add({".*.*."}, "r 1 1; r 1 3; r 1 5", 3000);                   // 1 3BV/s
        add({".*."}, "r 1 1; f 1 2; r 1 3", 1000);                     // 2 3BV/s
        add({".*.*.*.*."}, "r 1 1; r 1 3; r 1 5; r 1 7; r 1 9", 2000); // 2.5 3BV/s
        add({".*.*."}, "r 1 1; r 1 2", 100);                           // lost
        run({"--line", "2x2/3"}, "f 2 2\n");
    }

    void add(const Rows& rows, std::string_view script, int millis) const {
        Recording game = recording_from(rows);
        for (const Move move : moves_from(script)) {
            game.log.push_back({.move = move});
        }
        game.log.back().move.elapsed = Millis(millis);
        REQUIRE(run({"import", folder.write("game.rawvf", formats::write_rawvf({game}))}).status ==
                0);
    }

    [[nodiscard]] std::string listed(Rows options = {}) const {
        options.insert(options.begin(), {"history", "--json"});
        std::string ids;
        for (const auto& game : run(options).json()) {
            ids += game["id"].dump();
        }
        return ids;
    }
};

} // namespace

TEST_CASE_FIXTURE(Archive,
                  "history is filtered by level, wins and flags, and sorted with wins first") {
    CHECK(listed() == "54321");
    CHECK(listed({"--won"}) == "321");
    CHECK(listed({"--no-flags"}) == "431");
    CHECK(listed({"2x2/3"}) == "5");
    CHECK(listed({"--sort", "time"}).starts_with("231"));
    CHECK(listed({"--sort", "speed"}).starts_with("3214"));
    CHECK(listed({"--sort", "time", "--won", "--no-flags"}) == "31");
    CHECK(run({"history", "expert"}).out == "No game fits that.\n");
    CHECK(run({"history", "--sort", "luck"}).status == 2);
}

TEST_CASE("a sorted history longer than a page gives each game once") {
    const Shell shell;
    shell.run({"--line", "2x2/3"}, "1 1\n");
    copy_first_game(shell.folder.path("data/games.sqlite"), 2100);
    std::set<int> ids;
    const auto games = shell.run({"history", "--sort", "time", "--json"}).json();
    for (const auto& game : games) {
        ids.insert(game["id"].get<int>());
    }
    CHECK((games.size() == 2101 && ids.size() == 2101));
}

TEST_CASE_FIXTURE(Archive, "an imported best is shown, and marked") {
    const Ran table = run({"stats"});
    CHECK((contains(table.out, "*0:03.00") && contains(table.out, "* is an imported game.")));
    add({".*.", "***"}, "r 1 1; r 1 3", 700);
    const auto level = run({"stats", "3x2/4", "--json"}).json().at(0);
    CHECK((level["best_imported_ms"] == 700 && level["best_ms"].is_null()));
}

TEST_CASE_FIXTURE(Archive,
                  "imports are deleted once that is confirmed, and no other game ever is") {
    for (const auto& [arguments, input] : {std::pair<Rows, const char*>{{"delete", "1"}, ""},
                                           {{"delete", "1"}, "n\n"},
                                           {{"delete", "1", "5", "--force"}, ""},
                                           {{"delete", "1", "9", "--force"}, ""},
                                           {{"delete", "1", "--force", "--player", "bo"}, ""}}) {
        CHECK(run(arguments, input).status == 1);
    }
    CHECK(run({"delete"}).status == 2);
    CHECK(run({"delete", "1", "--imported"}).status == 2);
    CHECK(run({"delete", "--imported", "--player", "bo"}).out == "Deleted 0 imported games.\n");
    REQUIRE(listed() == "54321");

    CHECK(run({"delete", "2", "2"}, " Y\r\n").out == "Deleted 1 imported game.\n");
    CHECK(listed() == "5431");
    REQUIRE(run({"drill", "mistakes", "--count", "1"}).status == 0); // This judges them.
    CHECK(run({"delete", "--imported", "--force"}).status == 0);
    CHECK(listed() == "5");
    CHECK(run_sql(folder.path("data/games.sqlite"),
                  "SELECT (SELECT count(*) FROM entries WHERE game < 5) + (SELECT count(*) FROM "
                  "layouts WHERE game < 5) + (SELECT count(*) FROM mistakes)") == "0");
    add({".*."}, "r 1 1; f 1 2; r 1 3", 1000); // It can be imported again.
    CHECK(listed().size() == 2);
}

} // namespace mines::test
