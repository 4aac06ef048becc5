#include "game/play/dealer.hpp"
#include "library/unicode/typed.hpp"
#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/pictures.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>

#include <csignal>

namespace mines::test {

using namespace std::chrono_literals;

namespace {

/// Picks the level from the menu, reveals the cells, and gives the screen that ends the game.
std::string ending_of(Level level, const std::vector<Position>& cells, bool by_mouse) {
    const Scratch home;
    Pty game(home, {{"--seed", "5"}});
    game.wait_for("Custom");
    for (int row = 0; standard_levels[row] != level; ++row) {
        game.type("\x1B[B");
    }
    game.type("\r");
    game.wait_for("f flag");
    REQUIRE(game.mouse_is_on());
    if (by_mouse) {
        const canvas::Point origin = game.first_cell();
        const int width = level == beginner ? 4 : 2 + (level == intermediate ? 1 : 0);
        const int height = level == beginner ? 2 : 1;
        for (const Position at : cells) {
            game.click(canvas::Button::left,
                       {origin.x + width * at.column, origin.y + height * at.row});
        }
    } else {
        game.type(keys_to_reveal(cells));
    }
    game.wait_until([&] { return game.shows("You won") || game.shows("You lost"); });
    return game.text();
}

} // namespace

TEST_CASE("each level is won and lost, by keys and by mouse") {
    for (const Level level : standard_levels) {
        const Position first = level.size.centre();
        const Layout layout = play::deal({level}, 5, first);
        for (const bool by_mouse : {false, true}) {
            CHECK(contains(ending_of(level, winning_reveals(layout, first), by_mouse), "You won"));
            CHECK(contains(ending_of(level, {first, first_mine(layout)}, by_mouse), "You lost"));
        }
    }
}

TEST_CASE("the right button flags and the middle one chords") {
    Scratch home;
    home.write(".config/minesweeper/config.toml", "cell_size = \"3x1\"\nfigures = true\n");
    Pty game(home, {{"--board", home.write("board.txt", "*..\n...\n")}});
    game.wait_for("f flag");
    const canvas::Point origin = game.place_of(U'▕');
    game.click(canvas::Button::right, origin);
    game.click(canvas::Button::left, {origin.x + 3, origin.y});
    game.click(canvas::Button::middle, {origin.x + 3, origin.y});
    game.wait_for("3 clicks");
    game.wait_for("You won");
}

TEST_CASE("the clock ticks with no input") {
    const Scratch home;
    Pty game(home, {{"expert"}});
    game.wait_for(" 0:00");
    game.type(" ");
    game.wait_until_gone(" 0:00");
    game.wait_for("Mines 99");
}

TEST_CASE("every way out gives the terminal back") {
    const Scratch home;
    Pty game(home, {{"expert"}, {{"ASAN_OPTIONS", "handle_segv=0"}}});
    game.wait_for("f flag");
    REQUIRE_FALSE(game.is_restored());
    int crash = 0;
    SUBCASE("q") {
        game.type("q");
    }
    SUBCASE("Ctrl-C") {
        game.type("\x03");
    }
    SUBCASE("SIGTERM") {
        game.signal(SIGTERM);
    }
    SUBCASE("SIGINT") {
        game.signal(SIGINT);
    }
    SUBCASE("SIGSEGV") {
        game.signal(crash = SIGSEGV);
    }
    SUBCASE("SIGABRT") {
        game.signal(crash = SIGABRT);
    }
    const int status = game.wait_for_status();
    CHECK((crash == 0 ? status : WTERMSIG(status)) == crash);
    CHECK(game.is_restored());
}

TEST_CASE("Ctrl-Z pauses and fg repaints, and the player's palette is never reset") {
    const Scratch home;
    Pty game(home, {.arguments = {"-c", R"(set -m; "$0" expert; echo In the shell; read -r _; fg)",
                                  program()},
                    .program = "/bin/sh"});
    game.wait_for("f flag");
    game.type(" \x1A");
    game.wait_for("In the shell");
    CHECK(game.is_restored());
    game.type("\n");
    game.wait_for("Paused");
    CHECK(game.mouse_is_on());
    game.type("x");
    game.wait_until_gone("Paused");
    game.type("q");
    game.wait_for_status();
    CHECK_FALSE(contains(game.output(), "\x1B]104"));
}

TEST_CASE("with no shell above it, Ctrl-Z only pauses") {
    const Scratch home;
    Pty game(home, {{"expert"}});
    game.wait_for("f flag");
    game.type(" \x1A");
    game.wait_for("Paused");
    game.type("q");
    CHECK(game.wait_for_status() == 0);
}

TEST_CASE("only a part of a huge window is used, from the start or after a resize") {
    const Scratch home;
    Pty game(
        home,
        {.arguments =
             {"-c",
              R"(stty cols 32768 rows 3000; (sleep 0.3; stty cols 65535 rows 65535 </dev/tty) & exec "$0" expert)",
              program()},
         .program = "/bin/sh"});
    game.wait_until([&] { return contains(game.output(), "help"); });
    CHECK(contains(game.output(), "\x1B[1;256r"));
    while (game.read_output(500ms)) {
    }
    game.type("q");
    CHECK(game.wait_for_status() == 0);
}

TEST_CASE("the Linux console gets only symbols that its fonts have") {
    const Scratch home;
    Pty game(home, {{"beginner"}, {{"TERM", "linux"}}});
    game.wait_for("f flag");
    game.type("f");
    game.wait_for("Mines  9");
    CHECK_FALSE(contains(game.output(), "38;5;")); // It was not taken for an xterm.
    for (const char32_t character : unicode::decode(game.output())) {
        REQUIRE((character < 0x80 ||
                 std::u32string_view(U"─│┌┐└┘").find(character) != std::string::npos));
    }
}

TEST_CASE("a direct-colour terminal gets the colours of the 256") {
    const Scratch home;
    home.write("direct.ti", R"(direct|direct colour,
        RGB, colors#0x1000000, pairs#0x10000, ccc@, initc@,
        setaf=\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,
        setab=\E[48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,
        use=xterm-256color,
)");
    Pty game(home,
             {.arguments =
                  {"-c",
                   R"(tic -x -o "$HOME/.terminfo" "$HOME/direct.ti"; TERM=direct exec "$0" expert)",
                   program()},
              .program = "/bin/sh"});
    game.wait_for("f flag");
    CHECK(contains(game.output(), "48;2;95;135;175m")); // Covered ground.
    CHECK(contains(game.output(), "48;2;255;215;0m"));  // The cursor.
}

TEST_CASE("the program ends when its terminal goes away, even under nohup") {
    const Scratch home;
    Pty game(home, {.arguments = {"-c", "trap '' HUP; \"$0\" expert; exit $?", program()},
                    .program = "/bin/sh"});
    game.wait_for("f flag");
    game.hang_up();
    CHECK(game.wait_for_status() == 0);
}

TEST_CASE("a resize down to 1x1 and back loses nothing") {
    const Scratch home;
    Pty game(home, {{"expert"}, {{"LINES", "10"}, {"COLUMNS", "30"}}});
    game.wait_for("f flag");
    game.type("f3lf");
    game.wait_for("Mines 97");
    while (game.read_output(50ms)) {
    }
    const std::string before = game.text();
    for (const canvas::Point size : {canvas::Point{1, 1}, {20, 5}, {200, 60}}) {
        const std::size_t sent = game.output().size();
        game.resize(size.x, size.y);
        game.wait_until([&] { return game.output().size() > sent; });
    }
    game.resize(80, 24);
    game.wait_until([&] { return game.text() == before; });
    CHECK(game.shows("⚑"));
}

TEST_CASE("it starts under any terminal name and locale, with a cursor that stands out") {
    using Variables = std::map<std::string, std::string>;
    for (const Variables& variables : std::vector<Variables>{{{"TERM", "xterm-kitty"}},
                                                             {{"TERM", "no-such-terminal"}},
                                                             {{"TERM", ""}},
                                                             {{"TERM", "xterm"}},
                                                             {{"TERM", "linux"}},
                                                             {{"TERM", "vt100"}},
                                                             {{"NO_COLOR", "1"}},
                                                             {{"LC_ALL", "xx_YY.UTF-8"}},
                                                             {{"LC_TIME", "xx_YY"}}}) {
        INFO(variables.begin()->second);
        const Scratch home;
        Pty game(home, {{"beginner"}, variables});
        game.wait_for("f flag");
        const canvas::Point origin = game.first_cell();
        CHECK(game.style_at({origin.x + 16, origin.y + 8}) != game.style_at(origin));
        CHECK((game.style_at(origin) == "default on default") ==
              (variables.contains("NO_COLOR") || variables.begin()->second == "vt100"));
    }
}

TEST_CASE("the terminal's own cursor costs at most 8 bytes a step") {
    const Scratch home;
    home.write(".config/minesweeper/config.toml", "cursor = \"terminal\"\n");
    Pty game(home, {{"expert"}});
    game.wait_for("f flag");
    game.type("fhf");
    game.wait_for("Mines 97");
    while (game.read_output(50ms)) {
    }
    for (const char key : std::string("llljjjhhhhkkkkk")) {
        const std::size_t before = game.output().size();
        game.type({&key, 1});
        game.wait_until([&] { return game.output().size() > before; });
        CHECK(game.output().size() - before <= 8);
    }
}

TEST_CASE("a first frame and a cursor step stay light on a slow link") {
    struct Limits {
        canvas::Point window;
        std::size_t first_frame, step;
    };
    Limits limits{};
    SUBCASE("ruled cells") {
        limits = {{80, 24}, 6'000, 100};
    }
    SUBCASE("tiles") {
        limits = {{132, 43}, 16'000, 300};
    }
    const Scratch home;
    home.write(".config/minesweeper/config.toml", "effects = false\n");
    Pty game(home, {.arguments = {"expert", "--seed", "3"},
                    .columns = limits.window.x,
                    .rows = limits.window.y});
    const auto bytes_for = [&](const std::string& keys) {
        const std::size_t before = game.output().size();
        game.type(keys);
        game.wait_until([&] { return game.output().size() > before; });
        while (game.read_output(5ms)) {
        }
        return game.output().size() - before;
    };
    game.wait_for("? help");
    CHECK(game.output().size() <= limits.first_frame);
    for (const char key : std::string("jjkkkk")) {
        CHECK(bytes_for({key}) <= limits.step);
    }
    game.type("jj");
    // A lost game has every kind of cell, and a clock that sends nothing.
    game.type(" kkflf");
    game.type(keys_to(first_mine(play::deal({expert}, 3, expert.size.centre()))) + ' ' +
              keys_to({6, 14}));
    game.wait_for("You lost");
    while (game.read_output(50ms)) {
    }
    for (const char key : std::string("llljjjhhhhhhjjlllkkkkk")) {
        CHECK(bytes_for({key}) <= limits.step);
    }
}

TEST_CASE("a Chinese locale gives Chinese, installed or not, and a setting is saved") {
    const Scratch home;
    Pty game(home, {{}, {{"LANG", "zh_CN.UTF-8"}}});
    game.wait_for("初级");
    game.type("kkk\rjl");
    game.wait_for("Language");
    CHECK(content_of(home.path(".config/minesweeper/config.toml")) == "language = \"en\"\n");
}

TEST_CASE("without UTF-8, every byte is ASCII") {
    const Scratch home;
    Pty game(home, {{}, {{"LANG", "C"}}});
    game.wait_for("Custom");
    game.type("\rf");
    game.wait_for("Mines  9");
    CHECK(std::ranges::all_of(game.output(), [](char c) { return (c & 0x80) == 0; }));
}

TEST_CASE("a dumb terminal and a pipe get line mode, with no escape sequences") {
    const Scratch home;
    Launch launch{{}, {{"TERM", "dumb"}}};
    SUBCASE("dumb") {}
    SUBCASE("pipe") {
        launch = {.arguments = {"-c", "\"$0\" | cat", program()}, .program = "/bin/sh"};
    }
    Pty game(home, launch);
    game.wait_for("Type ROW COL");
    game.type("f 1 1\n\x04");
    CHECK(game.wait_for_status() == 0);
    CHECK(game.shows("1  F . ."));
    CHECK_FALSE(contains(game.output(), "\x1B"));
}

TEST_CASE("with no second screen, quitting and suspending still hide the board") {
    for (const char* key : {"q", "\x1A"}) {
        const Scratch home;
        Pty game(home, {.arguments = {"-c", R"(set -m; "$0" expert; echo In the shell; read x)",
                                      program()},
                        .environment = {{"TERM", "linux"}},
                        .program = "/bin/sh"});
        game.wait_for("Mines");
        game.type(" ");
        game.wait_until_gone("first move");
        game.type(key);
        game.wait_for("In the shell");
        CHECK_FALSE((game.shows("Mines") || game.shows("_|")));
    }
}

TEST_CASE("a command asks before it costs an unfinished game its rank") {
    const Scratch home;
    for (const char* level : {"2x2/3", "expert"}) {
        Pty game(home, {{level}});
        game.type(" \x0Cq");
        game.wait_for_status();
    }
    for (const std::string answer : {"n", "y"}) {
        Pty review(home, {{"review", "last"}});
        review.wait_for("Game 2 (Expert) is unfinished");
        review.type(answer + '\r');
        CHECK((review.wait_for_status() == 0) == (answer == "y"));
        CHECK(review.shows("number, 1.") == (answer == "n"));
        CHECK(is_unaided(history_in(home.path(".local/share/minesweeper")).at(0).unranked) ==
              (answer == "n"));
    }
}

TEST_CASE("quitting says that an unfinished game is kept") {
    for (const bool moves : {false, true}) {
        const Scratch home;
        Pty game(home, {{"expert"}});
        game.wait_for("q quit");
        game.type(moves ? " q" : "q");
        CHECK(game.wait_for_status() == 0);
        CHECK(game.shows("Your game is kept.") == moves);
    }
}

TEST_CASE("what a command prints fits the terminal, with no word or row cut in two") {
    const Scratch home;
    Pty game(home, {{"expert", "--seed", "5", "--first-click", "safe", "--player", "a long name"}});
    game.wait_for("f flag");
    const Position first = expert.size.centre();
    const Layout layout = play::deal({expert, FirstClick::safe}, 5, first);
    game.type(keys_to_reveal(std::array{first, first_mine(layout)}));
    game.wait_for("You lost");
    for (const char* language : {"en", "zh"}) {
        for (std::vector<std::string> command : std::vector<std::vector<std::string>>{
                 {"history"}, {"stats"}, {"review", "last"}, {"beginner", "--line"}}) {
            command.insert(command.end(), {"--player", "a long name", "--lang", language});
            Pty printer(home, {.arguments = command, .columns = 60});
            printer.type("help\nq\n");
            CHECK(printer.wait_for_status() == 0);
            for (const std::string_view line : unicode::split(printer.output(), "\r\n")) {
                CHECK_MESSAGE(unicode::width(line.substr(line.starts_with("> ") ? 2 : 0)) <= 60,
                              line);
            }
        }
    }
}

} // namespace mines::test
