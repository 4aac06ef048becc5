#include "platform/os/files.hpp"
#include "support/replay_files.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("a played game is exported, inspected, and played again by a friend") {
    const Shell shell;
    shell.run({"--line", "expert"}, "f 1 1\n8 8\n");
    const std::string file = shell.folder.name("我的 game.RAWVF");
    CHECK(shell.run({"export", "last", "-o", shell.folder.name("game.gif")}).status == 2);
    CHECK(shell.run({"history", "--json"}).json().at(0)["ranked"] == true);
    CHECK(shell.run({"export", "last", "-o", file}).status == 0);
    CHECK(shell.run({"history", "--json"}).json().at(0)["ranked"] == false);

    auto both = shell.run({"inspect", "1", file, "--json"}).json();
    REQUIRE(both.size() == 2);
    both[1]["source"] = "1";
    CHECK(both[0] == both[1]);

    CHECK(contains(shell.run({"--line", "--board", both[0]["game_id"]}, "8 8\n").out,
                   "Start at row 8, column 8."));
    CHECK(shell.run({"inspect", "last", "--json"}).json().at(0)["rows"] == both[0]["rows"]);
}

TEST_CASE("export overwrites only when asked, and leaves nothing when it refuses") {
    const Shell shell;
    const std::string file = shell.folder.write("board.txt", "precious");
    CHECK(shell.run({"export", "3x2:84", "-o", file}).status == 1);
    CHECK(content_of(shell.folder.path("board.txt")) == "precious");
    CHECK(shell.run({"export", "3x2:84", "-o", file, "--force"}).status == 0);
    CHECK(content_of(shell.folder.path("board.txt")) == "*..\n..*\n");

    CHECK(
        shell.run({"export", "256x1:" + std::string(64, '1'), "-o", shell.folder.name("wide.mbf")})
            .status == 1);
    CHECK(std::distance(std::filesystem::directory_iterator(shell.folder.path()), {}) == 1);
}

TEST_CASE("each bad file gets one line, and the good ones are still reported") {
    const Shell shell;
    Rows command{"inspect", shell.folder.write("empty.avf", ""),
                 shell.folder.write("clone.mvf", "\x11M"), shell.folder.write("huge.evf", "")};
    std::filesystem::resize_file(shell.folder.path("huge.evf"), os::largest_file + 1);
    for (const auto& file : replay_files(random_game(beginner, 1, 20))) {
        command.push_back(shell.folder.write(file.first, file.second));
        CHECK(shell.run({"review", command.back()}).status == 0);
        CHECK(shell.run({"replay", command.back(), "--line"}).status == 0);
        CHECK(shell.run({"--line", "--board", command.back()}).status == 0);
    }
    const Ran ran = shell.run(command);
    CHECK(ran.status == 1);
    CHECK(std::ranges::count(ran.errors, '\n') == 3);
    CHECK(contains(ran.errors, "limit of 16 MiB"));
    CHECK(contains(ran.out, "game4.evf: 9x9/10"));
    CHECK_FALSE(contains(ran.out, "\x1B"));
}

} // namespace mines::test
