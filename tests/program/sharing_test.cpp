// One data folder, and processes that could get in each other's way.

#include "support/desk.hpp"
#include "support/pty.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>

namespace mines::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Only root can act as other accounts.
struct SharedHost {
    SharedHost() {
        fs::copy_file(program(), home.path("minesweeper"));
        fs::permissions(home.path(), fs::perms{0755});
        fs::create_directory(home.path("data"));
        REQUIRE(chown(home.path("data").c_str(), 61001, 61000) == 0);
    }

    /// In the folder's group, but with a group of its own and the usual umask.
    [[nodiscard]] static Launch as(int user, const std::string& arguments) {
        const std::string id = std::to_string(user);
        return {
            .arguments =
                {"-c",
                 "umask 022; exec setpriv --reuid " + id + " --regid " + id +
                     R"( --groups 61000 "$HOME/minesweeper" --data-dir "$HOME/data" --player )" +
                     id + ' ' + arguments},
            .environment = {{"ASAN_OPTIONS", "detect_leaks=0"}},
            .program = "/bin/sh"};
    }

    void win_as(int user) const {
        Pty game(home, as(user, "2x2/3 --kiosk"));
        game.wait_for("Mines");
        game.type(" ");
        game.wait_for("You won");
        CHECK_FALSE(game.shows("Not saving"));
        game.type("q");
        CHECK(game.wait_for_status() == 0);
    }

    Scratch home;
};

} // namespace

TEST_CASE_FIXTURE(SharedHost, "two accounts play in a group's folder, together and in turn" *
                                  doctest::test_suite("accounts") * doctest::skip(getuid() != 0)) {
    fs::permissions(home.path("data"), fs::perms{02770});
    win_as(61001);
    {
        Pty other(home, as(61002, "expert --kiosk"));
        other.wait_for("Mines");
        other.type("f");
        other.wait_for("Mines 98");
        win_as(61001);
    } // It is killed, and leaves its log behind.
    win_as(61001);
    CHECK(history_in(home.path("data")).size() == 4);
}

TEST_CASE_FIXTURE(SharedHost, "two accounts sit at one table in a group's folder" *
                                  doctest::test_suite("accounts") * doctest::skip(getuid() != 0)) {
    fs::permissions(home.path("data"), fs::perms{02770});
    Pty first(home, as(61001, "--kiosk"));
    first.type("tj\r");
    Pty second(home, as(61002, "--kiosk"));
    second.wait_for("61001 is waiting");
    second.type("t\r");
    first.wait_for("Starts in");
    first.wait_for("61002");
}

TEST_CASE_FIXTURE(
    SharedHost, "an account that may only read leaves nothing behind, and sees the owner play on" *
                    doctest::test_suite("accounts") * doctest::skip(getuid() != 0)) {
    fs::permissions(home.path("data"), fs::perms{02750});
    win_as(61001);
    fs::permissions(home.path("data"), fs::perms{02770});
    Pty reader(home, as(61002, "--player 61001"));
    reader.wait_for("Custom");
    CHECK_FALSE(fs::exists(home.path("data/games.sqlite-wal")));
    win_as(61001);
    win_as(61001);
    reader.type("r\t");
    reader.wait_for("3 starts");
    CHECK_FALSE(reader.shows("damaged"));
}

TEST_CASE("line mode is never stopped while it holds the write lock") {
    const Scratch home;
    store::Store(home.path()).prepare();
    Pty shell(
        home,
        {.arguments =
             {"-c",
              R"(set -m; yes 'f 1 1' | "$0" 2x2/1 --data-dir "$HOME" >/dev/null & echo "$! runs"; read -r _)",
              program()},
         .program = "/bin/sh"});
    shell.wait_for(" runs");
    const int pid = std::stoi(shell.text());
    const std::shared_ptr<void> ender(nullptr, [pid](void*) { kill(pid, SIGKILL); });
    shell.wait_until([&] { return !history_in(home.path()).empty(); });
    const auto is_stopped = [&] {
        return contains(content_of("/proc/" + std::to_string(pid) + "/stat"), ") T ");
    };
    for (int round = 0; round < 30; ++round) {
        kill(pid, SIGTSTP);
        shell.wait_until(is_stopped);
        CHECK_NOTHROW(WriteLock{home.path("games.sqlite")});
        kill(pid, SIGCONT);
        shell.read_output(3ms);
    }
}

TEST_CASE(
    "under a lock the game plays on, catches up by itself, and at the end says what it lost") {
    const Scratch home;
    const std::string board = home.write("board.txt", ".*.*.\n");
    store::Store(home.path()).prepare();
    std::optional<WriteLock> lock(home.path("games.sqlite"));
    Pty game(home, {{"--board", board, "--data-dir", home.name()}});
    game.wait_for("Mines");
    game.type(" hh 9l ");
    game.wait_for("You won");
    game.wait_for("Not saving");
    lock.reset();
    game.wait_until_gone("Not saving");
    CHECK(history_in(home.path()).at(0).outcome == Outcome::won);

    lock.emplace(home.path("games.sqlite"));
    game.type("rl q");
    CHECK(game.wait_for_status() == 0);
    CHECK(contains(game.output(), "Not saved: 5x1/2, lost, 0:00.00."));
}

} // namespace mines::test
