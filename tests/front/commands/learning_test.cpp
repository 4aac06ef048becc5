#include "game/play/dealer.hpp"
#include "support/desk.hpp"
#include "support/replay_files.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace mines::test {
namespace {

/// Gives how many games the files hold.
int write_archive(const Shell& shell) {
    std::filesystem::create_directories(shell.folder.path("old/more"));
    int games = 0;
    for (const auto& file : replay_files(random_game(beginner, 1, 20))) {
        // Each format gets a game of its own.
        shell.folder.write((games % 2 == 0 ? "old/" : "old/more/") + file.first,
                           replay_files(random_game(beginner, games + 1, 20)).at(file.first));
        ++games;
    }
    shell.folder.write("old/notes.txt", "no replay");
    return games;
}

} // namespace

TEST_CASE("import stores every format once, names a bad file and passes over others") {
    const Shell shell;
    const int games = write_archive(shell);
    const Rows command{"import", shell.folder.name("old"), "--json"};
    const Ran first = shell.run(command);
    CHECK(first.status == 0);
    CHECK(first.json().at(0) ==
          nlohmann::json{
              {"added", games}, {"known", 0}, {"bad", 0}, {"passed_over", 1}, {"undated", games}});

    shell.folder.write("old/broken.avf", "cut");
    const Ran second = shell.run(command);
    CHECK(second.status == 1);
    CHECK(contains(second.errors, "broken.avf"));
    CHECK(second.json().at(0) ==
          nlohmann::json{
              {"added", 0}, {"known", games}, {"bad", 1}, {"passed_over", 1}, {"undated", 0}});
    CHECK(std::ssize(shell.run({"history", "--json"}).json()) == games);
}

TEST_CASE("imported games never rank, count or continue") {
    const Shell shell;
    const std::string stats = shell.run({"stats", "beginner", "--json"}).out;
    write_archive(shell);
    shell.run({"import", shell.folder.name("old"), "--player", "ada"});
    const auto games = shell.run({"history", "--json", "--player", "ada"}).json();
    REQUIRE_FALSE(games.empty());
    for (const nlohmann::json& game : games) {
        CHECK(game["imported"] == true);
        CHECK(game["ranked"] == false);
    }
    const nlohmann::json after =
        shell.run({"stats", "beginner", "--json", "--player", "ada"}).json().at(0);
    for (const char* key : {"games", "wins", "win_rate", "streak", "mastery"}) {
        CHECK(after.at(key) == json_lines(stats).at(0).at(key));
    }
    CHECK(shell.run({"scores", "--json"}).out.empty());
    store::Profile profile(shell.folder.path("data"), "ada");
    CHECK_FALSE(play::game_to_continue(profile).or_throw());
    CHECK_FALSE(play::continue_game(profile, 1).or_empty());
}

TEST_CASE("an imported game keeps the date in its file") {
    const Shell shell;
    const std::string game = replay_files(random_game(beginner, 1, 20)).at("game.rawvf");
    const std::size_t second_line = game.find('\n') + 1;
    shell.run({"import", shell.folder.write("game.rawvf", game.substr(0, second_line) +
                                                              "Timestamp: 2011-03-14 15:09:26\n" +
                                                              game.substr(second_line))});
    CHECK(shell.run({"history", "--json"}).json().at(0)["date"] == "2011-03-14T15:09:26Z");
}

TEST_CASE("every game is found by its id, in whatever order their dates lie") {
    const Shell shell;
    shell.run({"--line", "2x2/3"}, "1 1\n");
    std::vector<store::Import> games;
    for (const int day : {5, 9, 1}) {
        games.push_back({random_game({{8, 8}, 10 + day}, 1, 20), Date(std::chrono::days(day))});
    }
    store::Store(shell.folder.path("data")).import("ada", games);
    std::vector<int> mines;
    for (const nlohmann::json& game : shell.run({"inspect", "1", "2", "3", "4", "--json"}).json()) {
        mines.push_back(game.at("mines"));
    }
    CHECK(mines == std::vector{3, 15, 19, 11});
    CHECK(shell.run({"inspect", "5"}).status == 1);
}

TEST_CASE("drill prints the same puzzles for a seed, and names the patterns that it knows") {
    const Shell shell;
    const Rows command{"drill", "1-2-1", "--seed", "3", "--count", "2", "--json"};
    CHECK(shell.run(command).json().size() == 2);
    CHECK(shell.run(command).json().at(0)["pattern"] == "1-2-1");
    CHECK(shell.run(command).out == shell.run(command).out);
    const Ran unknown = shell.run({"drill", "1-3-1"});
    CHECK(unknown.status == 2);
    CHECK(contains(unknown.errors, "1-2-2-1"));
    CHECK(shell.run({"history", "--json"}).out.empty());
}

TEST_CASE("the course goes on by typed commands from where it stopped") {
    const Shell shell;
    const Ran first = shell.run({"learn", "--line"}, "1 1\n4 7\nf 3 3\n");
    CHECK(contains(first.out, "Not this one"));
    CHECK(contains(first.out, "Diagonals count"));
    CHECK_FALSE(contains(shell.run({"learn", "--line"}).out, "A number counts"));
}

TEST_CASE("a past daily is practice, and a future one is refused") {
    const Shell shell;
    const Position start = play::daily_game(20260101).rules.start.value();
    shell.run({"daily", "2026-01-01", "--line"},
              std::to_string(start.row + 1) + ' ' + std::to_string(start.column + 1) + '\n');
    CHECK(shell.run({"history", "--json"}).json().at(0)["ranked"] == false);
    CHECK(contains(shell.run({"daily", "2999-01-01", "--line"}).errors, "has not come yet"));
    CHECK(contains(shell.run({"daily", "2026-02-30", "--line"}).errors, "is not a date"));
}

} // namespace mines::test
