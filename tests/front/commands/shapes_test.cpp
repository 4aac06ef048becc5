#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Reveals the start, and then every safe cell.
std::string winning_lines(const nlohmann::json& board) {
    std::string typed = board["start"][0].dump() + ' ' + board["start"][1].dump() + '\n';
    const Layout layout = layout_from(board["rows"]);
    layout.size().for_each([&](Position at) {
        typed += layout.is_mine(at)
                     ? ""
                     : std::to_string(at.row + 1) + ' ' + std::to_string(at.column + 1) + '\n';
    });
    return typed;
}

} // namespace

TEST_CASE("a game in any shape is stored, reviewed, exported and read back") {
    for (const std::string shape : {"hex", "wrap"}) {
        INFO(shape);
        const Shell shell;
        const std::string level = shape + "-beginner";
        const auto board =
            shell.run({"generate", level, "--seed", "4", "--no-guess", "--json"}).json().at(0);
        CHECK(contains(
            shell.run({level, "--line", "--seed", "4", "--no-guess"}, winning_lines(board)).out,
            "\nYou won"));

        const auto game = shell.run({"inspect", "last", "--json"}).json().at(0);
        CHECK(game["rows"] == board["rows"]);
        CHECK(game["game_id"].is_null());
        for (const Rows& command : {Rows{"history"},
                                    {"stats", level},
                                    {"inspect", "last"},
                                    {"generate", level},
                                    {"autoplay", level, "--games", "5"}}) {
            Rows words = command;
            words.emplace_back("--json");
            const auto first = shell.run(words).json().at(0);
            CHECK(first["level"] == level);
            CHECK(first["shape"] == shape);
        }
        CHECK(shell.run({"stats", level, "--json"}).json().at(0)["wins"] == 1);
        CHECK(shell.run({"stats", "beginner", "--json"}).json().at(0)["games"] == 0);
        CHECK(shell.run({"review", "last", "--json"}).json().at(0)["verdict"] == "first");

        const std::string text = shell.folder.name("board.txt");
        const std::string position = shell.folder.name("view.mine");
        CHECK(shell.run({"export", "last", "-o", text}).status == 0);
        CHECK(shell.run({"export", "last", "-o", position}).status == 0);
        CHECK(shell.run({"inspect", text, "--shape", shape, "--json"}).json().at(0)["bbbv"] ==
              game["bbbv"]);
        CHECK(contains(
            shell.run({"--board", text, "--shape", shape, "--line"}, winning_lines(board)).out,
            "\nYou won"));
        CHECK(shell.run({"odds", position, "--shape", shape, "--json"}).json().at(0)["exact"] ==
              true);
        const Ran as_squares = shell.run({"odds", position});
        CHECK(as_squares.status == 1);
        CHECK(contains(as_squares.errors, "--shape square"));
    }
}

TEST_CASE("line mode staggers hexagons") {
    const Shell shell;
    const std::string file = shell.folder.write("board.txt", "..*\n...\n*..\n");
    CHECK(contains(shell.run({"--board", file, "--shape", "hex", "--line"}, "1 1\n").out,
                   "   1 2 3\n"
                   "1  0 1 .\n"
                   "2   1 . .\n"
                   "3  . . .\n"));
}

TEST_CASE("a format with no place for a shape is refused, and the game keeps its rank") {
    const Shell shell;
    shell.run({"hex-expert", "--line"}, "8 15\n");
    for (const char* name : {"game.rawvf", "board.mbf"}) {
        const Ran ran = shell.run({"export", "last", "-o", shell.folder.name(name)});
        CHECK(ran.status == 1);
        CHECK(contains(ran.errors, "only square boards"));
        CHECK_FALSE(exists(shell.folder.path(name)));
    }
    CHECK(contains(shell.run({"inspect", "last", "--shape", "wrap"}).errors, "Its shape is hex"));
    CHECK(shell.run({"history", "--json"}).json().at(0)["ranked"] == true);
}

TEST_CASE("a file that does not fit the shape says where") {
    const Shell shell;
    const auto refusal = [&](const char* command, const std::string& file, const char* shape) {
        const Ran ran = shell.run({command, file, "--shape", shape});
        CHECK(ran.status == 1);
        return ran.errors;
    };
    const std::string digits = shell.folder.write("digits.txt", "*10\n110\n000\n");
    CHECK(contains(refusal("inspect", digits, "hex"),
                   "line 2: The 1 in column 2 touches 0 mines, with --shape hex"));
    CHECK(contains(refusal("inspect", shell.folder.write("thin.txt", "*..\n...\n"), "wrap"),
                   "at least 3"));
    CHECK(contains(refusal("inspect", "4x1:0,0,m9", "hex"), "Its shape is square"));
    CHECK(contains(refusal("odds", shell.folder.write("a.mine", "3x3x7\nHHH\nH7H\nHHH\n"), "hex"),
                   "line 3: The 7 in column 2"));
    CHECK(shell.run({"inspect", digits, "--shape", "round"}).status == 2);
    CHECK(contains(shell.run({"expert", "--shape", "hex"}).errors, "hex-expert"));
}

TEST_CASE("a level with no prefix and the daily are square, whatever the menu is set to") {
    const Shell shell;
    shell.folder.write("config.toml", "shape = 'hex'\n");
    shell.run({"expert", "--line"}, "f 1 1\n");
    shell.run({"daily", "--line"}, "f 1 1\n");
    const auto games = shell.run({"history", "--json"}).json();
    REQUIRE(games.size() == 2);
    CHECK((games[0]["shape"] == "square" && games[1]["shape"] == "square"));
}

TEST_CASE("where every cell touches every other, no-guess dealing refuses") {
    const Ran ran = Shell().run({"generate", "wrap-3x3/2", "--no-guess"});
    CHECK(ran.status == 1);
    CHECK(contains(ran.errors, "No no-guess board was found for wrap-3x3/2 from that cell"));
}

} // namespace mines::test
