// A game's date, and whether it is practice, must be true wherever it goes.

#include "game/play/daily.hpp"
#include "game/play/dealer.hpp"
#include "library/unicode/utf8.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/shell.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

std::string line_for(Position at) {
    return std::to_string(at.row + 1) + ',' + std::to_string(at.column + 1);
}

/// A friend has won today's daily, which is game 1.
struct FriendsDaily {
    FriendsDaily() {
        for (const Position at : winning_reveals(*daily.layout, *daily.rules.start)) {
            win += line_for(at) + '\n';
        }
        REQUIRE(ranks("bo"));
    }

    [[nodiscard]] bool ranks(const std::string& player) const {
        REQUIRE(contains(shell.run({"daily", "--line", "--player", player}, win).out, "You won"));
        return shell.run({"history", "--json", "--player", player}).json().at(0)["ranked"];
    }

    Shell shell;
    Recording daily = play::daily_game(today());
    std::string win;
};

} // namespace

TEST_CASE("once any command has shown a player the daily board, their try is practice") {
    const FriendsDaily friends;
    const Shell& shell = friends.shell;
    const std::string file = shell.folder.name("bo.rawvf");
    shell.run({"export", "1", "-o", file, "--player", "bo"});
    const std::string seed = std::to_string(friends.daily.seed);
    const std::string start = line_for(*friends.daily.rules.start);
    int players = 0;
    for (const Rows& command : std::vector<Rows>{
             {"inspect", "1"},
             {"review", "1"},
             {"replay", file},
             {"import", file},
             {"--board", "1"},
             {"export", "1", "-o", shell.folder.name("b.txt")},
             {"intermediate", "--no-guess", "--seed", seed},
             {"generate", "intermediate", "--no-guess", "--seed", seed, "--start", start}}) {
        CAPTURE(command.front());
        const std::string player = "p" + std::to_string(++players);
        shell.folder.write("config.toml", "player = '" + player + "'");
        CHECK(shell.run(command, start).status == 0);
        CHECK_FALSE(friends.ranks(player));
    }
    shell.run({"daily", "--line", "--player", "midway"}, start);
    shell.run({"inspect", file, "--player", "midway"});
    CHECK_FALSE(friends.ranks("midway"));
    shell.run({"generate", "intermediate", "--no-guess"});
    CHECK(friends.ranks("honest"));
    CHECK(shell.run({"scores", "daily", "--json"}).json().size() == 2);
}

TEST_CASE("a game keeps its date and its standing through export and import") {
    const FriendsDaily friends;
    const Shell& home = friends.shell;
    run_sql(home.folder.path("data/games.sqlite"), "UPDATE games SET date = 1669477409000");
    CHECK_FALSE(friends.ranks("bo"));
    for (const std::string id : {"1", "2"}) {
        const std::string file = home.folder.name(id + ".rawvf");
        home.run({"export", id, "-o", file});
        CHECK(home.run({"import", file, "--player", "bo", "--json"}).json().at(0)["known"] == 1);

        const Shell other;
        other.run({"import", file});
        other.run({"export", "1", "-o", file, "--force"});
        const Shell third;
        CHECK(third.run({"import", file, "--json"}).json().at(0)["undated"] == 0);
        CHECK(third.run({"inspect", "1", "--json"}).json().at(0)["practice"] == (id == "2"));
        CHECK((third.run({"history", "--json"}).json().at(0)["date"] == "2022-11-26T15:43:29Z") ==
              (id == "1"));
    }
}

TEST_CASE("an option with nothing after its sign is bad usage, in the language asked for") {
    const Shell shell;
    CHECK(shell.run({"--line", "--data-dir=", "expert"}).status == 2);
    CHECK(contains(shell.run({"--lang=zh", "--bogus"}).errors, "选项"));
}

TEST_CASE("config prints a name so that no terminal obeys it") {
    const Shell shell;
    const std::string name = unicode::encode(std::u32string{U'a', 0x9B, 0x202E});
    const std::string printed = shell.run({"config", "--player", name}).out;
    CHECK(contains(printed, R"(player = "a\u009B\u202E")"));
}

} // namespace mines::test
