#include "front/commands/command_table.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {

TEST_CASE("bad usage gets one line that names the cause, and status 2") {
    const std::vector<std::pair<Rows, std::string>> cases{
        {{"huge"}, "is not a level"},
        {{"2000x5/3"}, "from 2 to 1000"},
        {{"--seed", "-1"}, "from 0 to 18446744073709551615"},
        {{"--seed", "3.9"}, "whole number"},
        {{"--seed"}, "needs a value"},
        {{"e", "--seed"}, "needs a value"},
        {{"--data-dir", ""}, "--data-dir needs a value"},
        {{""}, "is not a level"},
        {{"--first-click=maybe"}, "one of opening, safe"},
        {{"--colour"}, "no option \"--colour\""},
        {{"scores", "--seed", "1"}, "no option \"--seed\""},
        {{"b", "scores"}, "one word too many"},
        {{"completions", "csh"}, "one of bash, zsh, fish"},
        {{"b", "e"}, "one word too many"},
        {{"b", "--board", "x.txt"}, "cannot be used together"},
        {{"generate"}, "needs LEVEL"},
        {{"generate", "b", "--start", "10,1"}, "row must be a number from 1 to 9"},
        {{"generate", "b", "--count", "0"}, "from 1 to"},
    };
    for (const auto& one : cases) {
        const Ran ran = Shell().run(one.first);
        INFO(ran.errors);
        CHECK(ran.status == 2);
        CHECK(contains(ran.errors, one.second));
        CHECK(std::ranges::count(ran.errors, '\n') == 1);
        CHECK(ran.out.empty());
    }
}

TEST_CASE("a bad file is named, with status 1") {
    Shell shell;
    for (const std::string& file : {shell.folder.name("absent.txt"), shell.folder.name(),
                                    shell.folder.write("ragged.txt", "..*\n..\n")}) {
        const Ran ran = shell.run({"--line", "--board", file});
        CHECK(ran.status == 1);
        CHECK(contains(ran.errors, file));
    }
}

TEST_CASE("an operand or a value is taken as it is, whatever it looks like") {
    const Shell shell;
    for (const char* name : {"[a,b]", "-x", "scores"}) {
        CHECK(contains(shell.run({"inspect", "--", name}).errors,
                       name + std::string(": It cannot be read")));
        CHECK(contains(shell.run({"--player", "bo", "--player", name, "config"}).out,
                       "player = \"" + std::string(name) + '"'));
    }
}

TEST_CASE("help lists every option of every command") {
    for (const commands::CommandInfo& command : commands::all_commands()) {
        const Ran ran = Shell().run({std::string(command.name), "-h"});
        CHECK(ran.status == 0);
        for (const commands::OptionInfo& option : commands::options_of(command)) {
            CHECK(contains(ran.out, option.name));
        }
    }
    CHECK(Shell().run({"--version"}).out.starts_with("minesweeper 1."));
}

TEST_CASE("generate prints the boards that play deals") {
    Shell shell;
    const auto boards =
        shell.run({"--seed", "7", "generate", "b", "--count", "2", "--start", "2,3", "--json"})
            .json();
    REQUIRE(boards.size() == 2);
    CHECK(boards[1]["seed"] == 8);
    CHECK(boards[1]["start"].dump() == "[2,3]");

    std::string typed = "2 3\n";
    const Layout layout = layout_from(boards[1]["rows"]);
    layout.size().for_each([&](Position at) {
        if (!layout.is_mine(at)) {
            typed += std::to_string(at.row + 1) + ' ' + std::to_string(at.column + 1) + '\n';
        }
    });
    CHECK(contains(shell.run({"--line", "--seed", "8"}, typed).out, "\nYou won"));

    const std::string file = shell.folder.write(
        "扫雷 board.TXT", shell.run({"generate", "b", "--seed", "8", "--start", "2,3"}).out);
    CHECK(contains(shell.run({"--line", "--board", file}, typed).out, "\nYou won"));
}

} // namespace mines::test
