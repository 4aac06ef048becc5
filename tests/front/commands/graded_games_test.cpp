#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// The lines that open every safe cell of a generated board, from its start.
std::string lines_that_clear(const nlohmann::json& board) {
    std::string lines = board["start"][0].dump() + ' ' + board["start"][1].dump() + '\n';
    const Layout layout = layout_from(board["rows"].get<Rows>());
    layout.size().for_each([&](Position at) {
        if (!layout.is_mine(at)) {
            lines += std::to_string(at.row + 1) + ' ' + std::to_string(at.column + 1) + '\n';
        }
    });
    return lines;
}

} // namespace

TEST_CASE_FIXTURE(Shell, "a graded game is dealt, stored, inspected and reviewed under its grade") {
    const auto board =
        run({"generate", "b", "--grade", "hard", "--seed", "3", "--json"}).json().at(0);
    CHECK(board["grade"] == "hard");
    const Ran played =
        run({"b", "--line", "--grade", "Hard", "--seed", "3"}, lines_that_clear(board));
    CHECK(contains(played.out, "Beginner, Hard"));
    CHECK(contains(played.out, "This board is Hard. Its hardest pattern: "));
    CHECK(contains(played.out, "You won"));

    const auto game = run({"history", "--json"}).json().at(0);
    CHECK((game["grade"] == "hard" && game["no_guess"] == true));
    CHECK(run({"stats", "b", "--json"}).json().at(0)["parts"].at(0)["grade"] == "hard");
    CHECK(run({"inspect", "last", "--json"}).json().at(0)["grade"] == "hard");
    CHECK(contains(run({"review", "last"}).out, "This board is Hard."));
}

TEST_CASE_FIXTURE(Shell, "the grade is null where none was asked for, or a board has none") {
    CHECK(run({"generate", "b", "--no-guess", "--json"}).json().at(0).at("grade").is_null());
    const auto grade_of = [&](const std::string& id) {
        return run({"inspect", id, "--json"}).json().at(0).at("grade");
    };
    CHECK(grade_of("4x2:0,0,u22") == "easy");
    CHECK(grade_of("3x2:0,0,u20").is_null()); // It needs a guess.
    CHECK(grade_of(folder.write("no-start.txt", "..*.\n..*.\n")).is_null());
}

TEST_CASE_FIXTURE(Shell, "the setting takes a grade, and each option overrides it") {
    (void)folder.write("config.toml", "no_guess = \"Medium\"\n");
    const auto grade_with = [&](Rows options) {
        options.insert(options.begin(), {"generate", "b", "--json"});
        return run(options).json().at(0).at("grade");
    };
    CHECK(grade_with({}) == "medium");
    CHECK(grade_with({"--grade", "easy", "--no-guess"}) == "easy");
    CHECK(grade_with({"--no-guess"}).is_null());
    CHECK(grade_with({"--allow-guess"}).is_null());
    CHECK(contains(run({"config"}).out, "no_guess = \"medium\""));
    CHECK(contains(run({"config", "--no-guess"}).out, "no_guess = true"));
}

TEST_CASE_FIXTURE(Shell, "a grade that cannot apply is refused") {
    for (const Rows& arguments : {Rows{"--grade", "wicked"},
                                  {"--grade", "easy", "--allow-guess"},
                                  {"daily", "--grade", "easy"},
                                  {"--board", "4x2:0,0,u22", "--grade", "easy"},
                                  {"host", "--board", "4x2:0,0,u22", "--grade", "easy"}}) {
        const Ran ran = run(arguments);
        CHECK((ran.status == 2 && contains(ran.errors, "--grade")));
    }
    const Ran none = run({"generate", "4x4/3", "--grade", "hard", "--seed", "1"});
    CHECK((none.status == 1 && none.out.empty()));
    CHECK(contains(none.errors, "No hard board was found for 4x4/3: try medium."));
}

} // namespace mines::test
