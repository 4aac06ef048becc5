#include "game/play/dealer.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/pty.hpp"
#include "support/sql.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <list>
#include <regex>
#include <thread>

namespace mines::test {

using namespace std::chrono_literals;

TEST_CASE("killed at 200 random moments, the game has saved every move that it drew") {
    const Scratch home;
    Random random(200);
    std::vector<Summary> games;
    int drawn_in_all = 0;
    for (int round = 0; round < 200; ++round) {
        CAPTURE(round);
        const std::size_t games_before = games.size();
        Pty game(home, {{"expert", "--data-dir", home.name()}});
        game.wait_for("Mines 99");
        game.type("\x1B[H");
        // The database opens after the first frame. Most kills must fall later, among the moves.
        if (round % 4 != 3) {
            game.type("fl");
            game.wait_for("Mines 98");
        }
        for (int flags = 1 + random.below(12); flags > 0; --flags) {
            game.type("fl");
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(600)));
        }
        game.signal(SIGKILL);
        game.wait_for_status();

        const std::string text = game.text();
        const int drawn = 99 - std::stoi(text.substr(text.find("Mines ") + 6, 2));
        REQUIRE(run_sql(home.path("games.sqlite"), "PRAGMA integrity_check") == "ok");
        games = history_in(home.path());
        if (drawn > 0) {
            REQUIRE(games.size() == games_before + 1);
            const auto saved = store::Store(home.path()).take_over(games.front().id);
            REQUIRE(99 - game_at_end(saved.value().recording).mines_left() >= drawn);
        }
        drawn_in_all += drawn;
    }
    CHECK(drawn_in_all > 0);
}

TEST_CASE("50 players start together on a fresh folder, and no game is lost") {
    const Scratch home;
    const Layout layout = play::deal({}, 1, beginner.size.centre());
    const std::vector<Position> reveals = winning_reveals(layout, beginner.size.centre());
    std::list<Pty> players;
    for (int i = 0; i < 50; ++i) {
        // Each waits for a line, so that all are loaded before any begins.
        players.emplace_back(
            home, Launch{.arguments = {"-c", R"(read -r _; exec "$0" "$@")", program(), "beginner",
                                       "--seed", "1", "--kiosk", "--player", std::to_string(i),
                                       "--data-dir", home.name("shared")},
                         .program = "/bin/sh"});
    }
    for (Pty& player : players) {
        player.type("\n");
    }
    for (Pty& player : players) {
        player.wait_for("Mines");
        player.type(keys_to_reveal(reveals));
    }
    for (Pty& player : players) {
        player.wait_for("You won");
    }
    // In such a crowd, some may still be waiting for their turn to write.
    std::vector<Summary> games;
    players.back().wait_until([&] {
        for (Pty& player : players) { // A game whose terminal is not read cannot go on.
            player.read_output(0ms);
        }
        games = history_in(home.path("shared"));
        return std::ranges::count(games, Outcome::won, &Summary::outcome) >= 50;
    });
    CHECK(games.size() == 50);
    CHECK(std::ranges::count(games, std::ssize(reveals), &Summary::moves) == 50);
}

TEST_CASE("thinking time survives kill -9, in the full screen and in line mode") {
    const Scratch home;
    Pty screen(home, {{"expert", "--data-dir", home.name()}});
    Pty lines(home, {{"expert", "--line", "--data-dir", home.name()}});
    screen.wait_for("Mines");
    screen.type(" ");
    lines.type("5 5\n");
    screen.wait_until([&] {
        return std::ranges::count_if(history_in(home.path()),
                                     [](const Summary& game) { return game.time > 1s; }) == 2;
    });
    screen.signal(SIGKILL);
    lines.signal(SIGKILL);

    Pty again(home, {{"--continue", "--data-dir", home.name()}});
    again.wait_for("Paused");
    CHECK(std::regex_search(again.text(), std::regex(" 0:0[1-9]")));
}

TEST_CASE("a second terminal takes a game over, and the first says so") {
    const Scratch home;
    Pty first(home, {{"expert"}});
    first.wait_for("Mines");
    first.type("f");
    first.wait_for("Mines 98");
    Pty second(home, {});
    second.wait_for("▸ Continue");
    second.type("\r");
    second.wait_for("Paused");
    first.type("lf");
    first.wait_for("continued in another terminal");
    first.wait_for("Mines 98");
}

TEST_CASE(
    "on a read-only disk, records can be read and a game continued, and no file is replaced") {
    namespace fs = std::filesystem;
    const Scratch home;
    {
        store::Profile profile(home.path("data"), "ada");
        play::Session session(profile, ranked_from({"..*."}));
        play_all(session, "r 1 1");
    }
    const std::string config = home.write("open/config.toml", "# Mine\n");
    fs::copy_file(program(), home.path("minesweeper"));
    for (const char* name : {"", "open"}) {
        fs::permissions(home.path(name), fs::perms::all);
    }
    fs::permissions(config, fs::perms{0444});
    fs::permissions(home.path("data/games.sqlite"), fs::perms{0444});
    fs::permissions(home.path("data"), fs::perms{0555});

    // Permissions do not bind root.
    Pty game(
        home,
        {.arguments = {"-c",
                       R"sh([ "$(id -u)" != 0 ] || set -- setpriv --reuid 61234 "$@"; exec "$@")sh",
                       "sh", home.name("minesweeper"), "--data-dir", home.name("data"), "--config",
                       config},
         .program = "/bin/sh"});
    game.wait_for("▸ Continue");
    game.type("\r l ");
    game.wait_for("You won");
    game.wait_for("Not saving");
    game.type("mkkk\rl");
    game.wait_for("Not saved");
    CHECK(content_of(config) == "# Mine\n");
    fs::permissions(home.path("data"), fs::perms::all);
}

TEST_CASE("a full disk does not stop play") {
    const Scratch home;
    Pty game(home, {.arguments = {"-c", "ulimit -f 8; exec \"$0\" 2x2/3", program()},
                    .program = "/bin/sh"});
    game.wait_for("Not saving. The disk is full");
    game.type(" ");
    game.wait_for("You won");
    game.wait_for("Not saving");
}

} // namespace mines::test
