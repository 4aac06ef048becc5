#include "support/folders.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

#include <set>

namespace mines::test {
namespace {

/// On 2x2/2 the second click is always a needed guess, and wins.
const std::string two_clicks = "1 1\n1 2\n";

} // namespace

TEST_CASE_FIXTURE(
    Shell,
    "fair and strict games have records of their own, and say how many guesses were needed") {
    for (const std::string dealing : {"fair", "strict"}) {
        for (int game = 0; game < 6; ++game) {
            CHECK(contains(run({"2x2/2", "--" + dealing, "--line"}, two_clicks).out,
                           "1 needed guess."));
        }
        CHECK(run({"history", "--json"}).json().at(0)["dealing"] == dealing);
        CHECK(contains(run({"scores"}).out, "2x2/2, " + dealing + " guesses"));
    }
    CHECK(run({"stats", "2x2/2", "--json"}).json().at(0)["parts"].size() == 2);
}

TEST_CASE_FIXTURE(
    Shell, "the message is the same whether or not the mines moved, which only the review tells") {
    std::set<bool> redrawn;
    for (int seed = 0; seed < 8; ++seed) {
        const std::string out = run({"3x2/3", "--fair", "--spoken", "--first-click", "safe",
                                     "--seed", std::to_string(seed)},
                                    "1 1\n1 3\n")
                                    .out;
        const auto move = run({"review", "last", "--json"}).json().at(1);
        if (move["verdict"] != "safe" && move["verdict"] != "blunder") {
            CHECK(contains(out, "\nThat guess was needed, so it was safe.\n"));
            redrawn.insert(move["redrawn"].get<bool>());
        }
    }
    CHECK(redrawn.size() == 2);
}

TEST_CASE_FIXTURE(Shell, "a strict loss names the safe cell that was missed, with its proof") {
    const std::string out =
        run({"beginner", "--strict", "--line", "--seed", "1"}, "5 5\n1 1\n9 9\n1 9\n9 1\n").out;
    CHECK_MESSAGE(contains(out, "No guess was needed, so it was a mine: row "), out);
    CHECK(contains(out, "is safe."));
}

TEST_CASE_FIXTURE(Shell, "an export of a fair game is marked, and comes back as no ordinary one") {
    folder.write("config.toml", "no_guess = 'fair'");
    run({"2x2/2", "--line"}, two_clicks);
    run({"export", "last", "-o", folder.name("game.rawvf")});
    CHECK(contains(content_of(folder.path("game.rawvf")), "\nMode: lucky\n"));
    const Shell other;
    CHECK(contains(other.run({"import", folder.name("game.rawvf")}).out, R"(no_guess = "fair")"));
    CHECK(other.run({"inspect", "1", "--json"}).json().at(0)["practice"] == true);
}

TEST_CASE_FIXTURE(Shell, "the solver wins every strict game, on every shape") {
    for (const char* level : {"expert", "hex-intermediate", "wrap-9x9/25"}) {
        CHECK(run({"autoplay", level, "--strict", "--games", "20", "--seed", "1", "--json"})
                  .json()
                  .at(0)["wins"] == 20);
    }
}

TEST_CASE_FIXTURE(Shell, "fair guesses are refused where they cannot hold") {
    for (const Rows& words : std::vector<Rows>{{"51x50/300", "--fair"},
                                               {"autoplay", "51x50/300", "--strict"},
                                               {"daily", "--fair"},
                                               {"--fair", "--strict"},
                                               {"--strict", "--no-guess"},
                                               {"--fair", "--board", "1"},
                                               {"race", "--fair"}}) {
        CHECK_MESSAGE(run(words).status == 2, words.front());
    }
}

} // namespace mines::test
