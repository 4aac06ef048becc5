// A copy is whole, or it is not there. strace makes the signals and the full disks.

#include "game/store/schema.hpp"
#include "platform/os/roster.hpp"
#include "support/desk.hpp"
#include "support/pty.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <regex>
#include <set>

namespace mines::test {
namespace {

struct TracedFolder {
    /// Runs a command on this data folder under strace, and gives what it printed.
    [[nodiscard]] std::string run(Rows words, const std::string& tracing = "trace=none") const {
        words.insert(words.begin(), {"-fyo", home.name("trace"), "-e", tracing, program(),
                                     "--data-dir", home.name("new/data")});
        Pty command(home, {words, {{"ASAN_OPTIONS", "detect_leaks=0"}}, "/usr/bin/strace"});
        command.type("1 1\rq\r");
        command.wait_for_status();
        return command.output();
    }

    void store_version(int version) const {
        std::filesystem::create_directories(home.path("new/data"));
        std::filesystem::copy_file(project_file("tests/game/store/fixtures/version-" +
                                                std::to_string(version) + ".sqlite"),
                                   home.path("new/data/games.sqlite"));
    }

    /// Those in the data folder, besides the database's own.
    [[nodiscard]] std::set<std::string> files() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(home.path("new/data"))) {
            if (const std::string name = entry.path().filename();
                !name.starts_with("games.sqlite")) {
                names.insert(name.substr(0, name.find("draft-")));
            }
        }
        return names;
    }

    Scratch home;
    std::string backup = home.name("new/data/backup");
};

using FileNames = std::set<std::string>;

} // namespace

TEST_CASE_FIXTURE(TracedFolder,
                  "a signal leaves no draft, and the next copy clears that of a kill") {
    store_version(store::latest_schema_version());
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
        (void)run({"backup", backup}, "inject=fsync:signal=" + signal);
        CHECK(files().empty());
    }
    (void)run({"backup", backup}, "inject=fsync:signal=KILL");
    CHECK(files() == FileNames{".minesweeper-"});
    CHECK(contains(run({"backup", backup}), "The backup is in"));
    CHECK(files() == FileNames{"backup"});
}

TEST_CASE_FIXTURE(TracedFolder, "the copy of an old database has its name only when it is whole") {
    store_version(5);
    // An earlier release may have left this.
    home.write("new/data/games-version-5.sqlite", "cut short");
    (void)run({"stats"}, "inject=fsync:signal=KILL");
    CHECK(files() == FileNames{".minesweeper-", "games-version-5.sqlite.2"});
    (void)run({"stats"});
    CHECK(files() == FileNames{"games-version-5.sqlite", "games-version-5.sqlite.2"});
    CHECK(run_sql(home.path("new/data/games-version-5.sqlite"), "PRAGMA user_version") == "5");
}

TEST_CASE_FIXTURE(TracedFolder, "a destination that is full or closed is named, not the database") {
    store_version(store::latest_schema_version());
    for (const char* trouble :
         {"inject=pwrite64:error=ENOSPC:when=12+", "inject=fsync:error=EIO"}) {
        const std::string said = run({"backup", backup}, trouble);
        CHECK(contains(said, backup + ": It cannot be written"));
        CHECK_FALSE(contains(said, "games.sqlite"));
        CHECK(files().empty());
    }
    CHECK(contains(run({"backup", "/proc/backup"}), "/proc/backup: It cannot be written"));
}

TEST_CASE_FIXTURE(TracedFolder, "the folders that are made for a first game are synced") {
    CHECK(contains(run({"--line", "2x2/3"}, "trace=fsync"), "You won"));
    const std::string trace = content_of(home.path("trace"));
    for (const char* folder : {".", "new", "new/data"}) {
        CHECK(contains(trace, std::filesystem::canonical(home.path(folder)).string() + ">"));
    }
}

TEST_CASE_FIXTURE(TracedFolder,
                  "no file is locked with flock, which conflicts with the other kind") {
    std::filesystem::create_directories(home.path("new/data"));
    home.write("new/data/games.sqlite-shm", "of a database that is gone");
    CHECK(contains(run({"--kiosk", "--line", "2x2/3"}, "trace=flock"), "You won"));
    CHECK_FALSE(contains(content_of(home.path("trace")), "flock("));
}

TEST_CASE("a roster keeps its limits, and says so where it cannot") {
    using Room = os::Roster::Room;
    const Scratch folder;
    const std::string file = folder.write("roster", "");
    os::Roster first(file);
    CHECK(first.join("ada", 1, 2) == Room::enough);
    CHECK(os::Roster(file).join("ada", 1, 2) == Room::none_for_name);
    CHECK(os::Roster(file).join("bob", 1, 1) == Room::none);
    CHECK(os::Roster(folder.path("missing")).join("bob", 1, 2) == Room::unknown);
}

TEST_CASE("outside UTF-8, a run of one character is sent in full, since many terminals lack REP") {
    const Scratch home;
    Pty game(home, {{"expert"}, {{"LANG", "C"}}});
    game.wait_for("Mines 99");
    game.type("q");
    game.wait_for_status();
    CHECK_FALSE(std::regex_search(game.output(), std::regex("\x1B\\[\\d+b")));
    CHECK(std::ranges::all_of(game.output(), [](unsigned char byte) { return byte < 0x80; }));
}

} // namespace mines::test
