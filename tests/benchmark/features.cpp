// Each feature as people reach it, on a small board and on a large one of no special size.

#include "benchmark.hpp"
#include "frames.hpp"
#include "game/play/dealer.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"

namespace mines::test {
namespace {

/// Game 1 is won and game 2 is half played, both in reading order.
void store_two_games(const Scratch& home, Level level) {
    store::Profile profile(home.path(".local/share/minesweeper"), "ada");
    for (const int share : {1, 2}) {
        play::Session session(profile, play::new_game({level}));
        session.lay(play::deal({level}, 41 + share, {}));
        const std::vector<Position> reveals = winning_reveals(*session.recording().layout, {});
        for (Instant now; const Position at : std::span(reveals).first(reveals.size() / share)) {
            session.play(Verb::reveal, at, now += Millis(400));
        }
    }
}

void time_command(const Scratch& home, const std::string& command) {
    report(command.substr(0, command.find(" /")),
           median_millis(3,
                         [&] {
                             run_command("USER=ada " + program() + ' ' + command +
                                         " </dev/null --data-dir " +
                                         home.name(".local/share/minesweeper"));
                         }),
           "ms");
}

/// From the last key, or else from the start, until the screen stops changing and shows no
/// "Thinking".
void time_screen(const Scratch& home, const std::string& command, const std::string& keys = "") {
    std::vector<double> times;
    for (int run = 0; run < 3; ++run) {
        Pty game(home, launch_of(command));
        std::chrono::nanoseconds pressed{};
        settle(game, 0, Millis(100));
        for (const char key : keys) {
            pressed = game.age();
            type_and_settle(game, std::string(1, key), Millis(100));
        }
        game.wait_until_gone("Thinking");
        times.push_back(in_millis(game.latest_output() - pressed));
    }
    report("screen: " + command + (keys.empty() ? "" : ", keys \"" + keys + '"'), median(times),
           "ms");
}

} // namespace

void measure_features() {
    for (const std::string name : {"11x7/12", "173x131/4100"}) {
        const Scratch home;
        store_two_games(home, parse_level(name));
        const std::string replay = home.name("game.rawvf");
        const std::string position = home.name("game.mine");
        for (const std::string& command : std::vector<std::string>{
                 "generate " + name + " --no-guess --seed 43",
                 "generate hex-" + name + " --no-guess --seed 43",
                 "autoplay " + name + " --games 10 --jobs 1 --seed 43", "--continue --line",
                 "--continue --spoken", "review 1", "review 1 --json", "replay 1 --line",
                 "inspect 1", "export 1 --force -o " + replay, "export 2 --force -o " + position,
                 "odds " + position, "inspect " + replay, "import --player bo$$ " + replay, "stats",
                 "history", "scores", "backup --force " + home.name("backup")}) {
            time_command(home, command);
        }
        home.write(".config/minesweeper/config.toml", "effects = false\n");
        time_screen(home, "--continue");
        time_screen(home, "--continue", "pi");
        time_screen(home, "--continue", "po");
        time_screen(home, "replay 1");
        time_screen(home, name + " --no-guess --seed 43", " ");
        time_screen(home, "", "r");
    }
    // Matches and the shortest way take boards of up to 2,500 cells.
    for (const std::string name : {"11x7/12", "53x47/450"}) {
        const Scratch home;
        store_two_games(home, parse_level(name));
        time_command(home, "inspect 1 --shortest");
        time_screen(home, "replay 1", " s");
        time_screen(home, "race " + name);
        time_screen(home, "host " + name);
    }
    const Scratch home;
    time_screen(home, "learn", " ");
    for (const std::string pattern : {"1-2-1", "counting"}) {
        time_command(home, "drill " + pattern + " --line --seed 43");
        time_screen(home, "drill " + pattern + " --seed 43");
        time_screen(home, "drill " + pattern + " --seed 43", "i");
    }
}

} // namespace mines::test
