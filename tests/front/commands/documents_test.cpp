#include "front/commands/command_table.hpp"
#include "game/settings/theme.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

using Names = std::set<std::string>;

Names options_in(std::string_view text) {
    Names options;
    for (const std::string_view word : unicode::split(text, " \n\"'(),:;|=[]")) {
        if (word.starts_with("--") && word.size() > 2) {
            options.emplace(word);
        }
    }
    return options;
}

std::string help_for(const commands::CommandInfo& command, const std::string& language = "en") {
    return Shell().run({"help", std::string(command.name), "--lang", language}).out;
}

std::string without(std::string text, const Rows& pieces) {
    for (const std::string& piece : pieces) {
        for (std::size_t at = 0; (at = text.find(piece, at)) != std::string::npos;) {
            text.erase(at, piece.size());
        }
    }
    return text;
}

} // namespace

TEST_CASE("the man page has every command and option of --help, and no other option") {
    const std::string page =
        without(content_of(project_file("assets/minesweeper.6")), {"\\fB", "\\fP", "\\"});
    Names options;
    for (const commands::CommandInfo& command : commands::all_commands()) {
        options.merge(options_in(help_for(command)));
        CHECK(contains(page, ".TP\n" + std::string(command.name)));
    }
    CHECK(options_in(page) == options);
}

TEST_CASE("each shell completes exactly the options of each command's --help") {
    for (const char* shell : {"bash", "zsh", "fish"}) {
        const std::string script = Shell().run({"completions", shell}).out;
        const auto offered_for = [&](const std::string& pattern) {
            const std::size_t at = script.find(pattern);
            REQUIRE(at != std::string::npos);
            return script.substr(at, script.find('\n', at) - at);
        };
        for (const commands::CommandInfo& command : commands::all_commands()) {
            const std::string name(command.name);
            INFO(shell, " ", name);
            CHECK(options_in(offered_for("*:" + name + ":-*")) == options_in(help_for(command)));
        }
        CHECK(contains(offered_for("--theme:*"), words::joined(settings::Themes().names(), " ")));
        CHECK(contains(offered_for("--lang:*"), words::joined(words::languages(), " ")));
        CHECK(contains(offered_for("*:stats:*"), "hex-expert"));
        CHECK_FALSE(contains(script, "@words@"));
    }
}

TEST_CASE("help fits 80 columns in every language") {
    for (const std::string& language : words::languages()) {
        for (const commands::CommandInfo& command : commands::all_commands()) {
            const std::string help = help_for(command, language);
            CHECK(std::ranges::all_of(unicode::split(help, "\n"),
                                      [](auto line) { return unicode::width(line) <= 80; }));
        }
    }
}

TEST_CASE("--help is short, and lists the commands that people start") {
    for (const std::string& language : words::languages()) {
        const std::string help = Shell().run({"--help", "--lang", language}).out;
        CHECK(std::ranges::count(help, '\n') <= 40);
        CHECK(help == Shell().run({"help", "--lang", language}).out);
        for (const commands::CommandInfo& command : commands::all_commands()) {
            CHECK(contains(help, "\n  " + std::string(command.name) + ' ') ==
                  (command.name != "guest" && command.name != "referee" && command.name != "help"));
        }
    }
    CHECK(Shell().run({"help", "sweep"}).status == 2);
}

TEST_CASE("an option's text fits its command") {
    CHECK(contains(Shell().run({"help", "backup"}).out, "overwrite the file if it exists\n"));
    CHECK(contains(Shell().run({"help", "delete"}).out, "do not ask first\n"));
    CHECK(contains(Shell().run({"help", "daily"}).out, "today's board"));
    CHECK(Shell().run({"expert", "--help"}).out == Shell().run({"help", "play"}).out);
}

TEST_CASE("config prints a file that reads back the same, and options beat the file") {
    const Shell shell;
    shell.folder.write("themes/mine.toml", "[colours_256]\none = \"#0000ff on 255\"\n");
    shell.folder.write(
        "config.toml",
        "theme = 'mine'\nno_guess = true\nplayer = \"雷\\\"\"\n[keys]\nflag = ['f', '\\']\n");
    const Ran printed = shell.run({"config"});
    CHECK(printed.errors.empty());
    CHECK(contains(printed.out, R"(flag = ["f", "\\"])"));
    shell.folder.write("config.toml", printed.out);
    CHECK(shell.run({"config"}).out == printed.out);

    const Ran beaten = shell.run({"config", "--theme", "Classic", "--allow-guess"});
    CHECK(contains(beaten.out, "theme = \"classic\"\n"));
    CHECK(contains(beaten.out, "no_guess = false\n"));
    CHECK(shell.run({"--theme", "pink"}).status == 2);
}

TEST_CASE("a mistake in the file goes to standard error, and the game still starts") {
    const Shell shell;
    shell.folder.write("config.toml", "\nthme = 'dark'\n");
    CHECK(
        contains(shell.run({"config"}).errors,
                 R"(config.toml, line 2: Nothing is called "thme": the nearest name is "theme")"));
    CHECK(contains(shell.run({"--line", "2x2/3", "--lang", "zh"}, "１，１\n").out, "你赢了"));
}

} // namespace mines::test
