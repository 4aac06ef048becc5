// Every way in which the real program can be ended leaves its games whole.

#include "support/desk.hpp"
#include "support/pty.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <fstream>

namespace mines::test {

TEST_CASE("line mode closes the database on every signal that ends it") {
    for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
        for (const std::string command : {"expert", "learn", "drill"}) {
            CAPTURE(signal);
            CAPTURE(command);
            const Scratch home;
            Pty game(home, {{command, "--line", "--data-dir", home.name()}});
            game.type("5 5\nboard\n");
            game.wait_until([&] { return game.output().ends_with("> "); });
            game.signal(signal);
            CHECK(game.wait_for_status() == 0);
            CHECK_FALSE(std::filesystem::exists(home.path("games.sqlite-wal")));
        }
    }
}

TEST_CASE("a player who waits at a table with no terminal leaves when the link has gone") {
    const Scratch home;
    Pty shell(home,
              {.arguments = {"-c", R"(echo open | "$0" --spoken | grep -m1 seats)", program()},
               .program = "/bin/sh"});
    CHECK(shell.wait_for_status() == 0);
    CHECK(shell.shows("Race, Beginner"));
}

TEST_CASE("a backup takes a bare file name") {
    const Scratch home;
    Pty shell(home,
              {.arguments = {"-c", R"(cd && echo 1 1 | "$0" 2x2/3 && "$0" backup copy)", program()},
               .program = "/bin/sh"});
    CHECK(shell.wait_for_status() == 0);
    CHECK(run_sql(home.path("copy"), "SELECT count(*) FROM games") == "1");
}

TEST_CASE("Ctrl-C in line mode still tries to save what could not be") {
    const Scratch home;
    Pty game(home, {{"expert", "--line", "--data-dir", home.name()}});
    game.type("f 1 1\n");
    game.wait_for("Mines 98");
    const WriteLock lock(home.path("games.sqlite"));
    game.type("f 1 2\n");
    game.wait_for("Not saving");
    game.type("\x03");
    CHECK(game.wait_for_status() == 0);
    CHECK(game.shows("Not saved: Expert"));
}

TEST_CASE(
    "race --line takes its seat back after a dropped link, and a busy database loses no result") {
    const Scratch home;
    const Launch race{{"race", "expert", "--line", "--data-dir", home.name()}};
    // The opening may have uncovered one of the two corners.
    const auto shows_a_flag = [](const Pty& game) {
        return game.shows("Mines 98") || game.shows("Mines 97");
    };
    {
        home.write("games.sqlite", "");
        std::optional<WriteLock> unmade(home.path("games.sqlite"));
        Pty first(home, race);
        first.type("f 1 1\nf 16 30\n");
        first.wait_until([&] { // A table is listed a moment after it starts.
            std::string table;
            std::getline(std::ifstream(home.path("together-tables")), table);
            return shows_a_flag(first) && table.find(R"("phase":"playing")") != std::string::npos;
        });
        unmade.reset();
        first.signal(SIGHUP);
        CHECK(first.wait_for_status() == 0);
    }
    Pty again(home, race);
    again.wait_until([&] { return shows_a_flag(again); });
    {
        const WriteLock lock(home.path("games.sqlite"));
        again.type("q\n");
        again.wait_for("Not saved");
    }
    again.wait_for_status();
    Pty idle(home, {.program = "/bin/cat"}); // Only for its patience.
    idle.wait_until([&] { return history_in(home.path()).at(0).has_replay(); });
    CHECK(history_in(home.path()).size() == 1);
}

TEST_CASE("a replay's time without a zone is local time") {
    const Scratch home;
    const std::string file =
        home.write("evening.rawvf", "Timestamp: 26.11.2022.23:43:29:000\nBoard:\n0*0\nEvents:\n");
    Pty import(home, {{"import", file, "--data-dir", home.name()}, {{"TZ", "CST-8"}}});
    CHECK(import.wait_for_status() == 0);
    CHECK(history_in(home.path()).at(0).date == Date(std::chrono::seconds(1669477409)));
}

TEST_CASE("a kiosk refuses a file transfer, and starts no game") {
    const Scratch home;
    Pty kiosk(home, {.arguments = {"-c", R"(exec "$0" --kiosk </dev/null)", program()},
                     .environment = {{"SSH_ORIGINAL_COMMAND", "/usr/lib/openssh/sftp-server"}},
                     .program = "/bin/sh"});
    CHECK(kiosk.wait_for_status() == 2 << 8);
    CHECK_FALSE(kiosk.shows("Mines 10"));
}

} // namespace mines::test
