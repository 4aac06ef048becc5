#include "benchmark.hpp"
#include "frames.hpp"
#include "game/play/dealer.hpp"
#include "game/play/session.hpp"
#include "support/keys.hpp"

namespace mines::test {
namespace {

using namespace std::chrono_literals;

struct Contender {
    std::string name;
    Launch launch;
    std::string begin; // The keys from its first frame to a running game.
    std::array<std::string, 4> arrows{"l", "j", "h", "k"};
};

double bytes_while_idle(Pty& game) {
    const std::size_t before = game.output().size();
    const auto end = std::chrono::steady_clock::now() + 10s;
    while (std::chrono::steady_clock::now() < end) {
        game.read_output(10ms);
    }
    return static_cast<double>(game.output().size() - before);
}

double start_time(const Scratch& home, const Launch& launch) {
    Pty game(home, launch);
    settle(game);
    return in_millis(game.latest_output());
}

/// Runs take turns, so that each program meets the same noise.
void measure_starts(const std::vector<Contender>& contenders) {
    const Scratch home;
    {
        Pty game(home, contenders.front().launch);
        settle(game);
        game.type(" q");
        game.wait_for_status();
    }
    const Scratch winner;
    {
        store::Profile profile(winner.path(".local/share/minesweeper"), "ada");
        play::Session session(profile, play::new_game({expert}));
        session.lay(play::deal({expert}, 1, {}));
        for (const Position at : winning_reveals(*session.recording().layout, {})) {
            session.play(Verb::reveal, at, {});
        }
    }
    const Launch ours = contenders.front().launch;
    std::vector<std::pair<std::string, std::function<double()>>> starts;
    starts.reserve(contenders.size());
    for (const Contender& contender : contenders) {
        starts.emplace_back(contender.name + ": start to first frame",
                            [&] { return start_time(home, contender.launch); });
    }
    starts.emplace_back("minesweeper: the same with no data folder yet",
                        [&] { return start_time(Scratch(), ours); });
    starts.emplace_back("minesweeper: until a best time has followed it",
                        [&] { return start_time(winner, ours); });
    starts.emplace_back("minesweeper: start to the menu", [&] { return start_time(home, {}); });

    std::vector<std::vector<double>> times(starts.size());
    for (int run = 0; run < 61; ++run) {
        for (std::size_t i = 0; i < starts.size(); ++i) {
            times[i].push_back(starts[i].second());
        }
    }
    for (std::size_t i = 0; i < starts.size(); ++i) {
        report(starts[i].first, median(times[i]), "ms");
    }
}

/// Laps of a rectangle, over open and covered ground.
void measure_steps(Pty& game, const Contender& contender) {
    const std::size_t bytes = game.output().size();
    const double writes = process_figure(game, "io", "syscw");
    constexpr int steps = 80;
    for (int step = 0; step < steps; ++step) {
        type_and_settle(game, contender.arrows[step / 5 % 4]);
    }
    report(contender.name + ": one cursor step",
           static_cast<double>(game.output().size() - bytes) / steps, "bytes");
    report(contender.name + ": one cursor step",
           (process_figure(game, "io", "syscw") - writes) / steps, "writes");
}

void measure_play(const Contender& contender) {
    const Scratch home;
    Pty game(home, contender.launch);
    settle(game);
    report(contender.name + ": first frame", static_cast<double>(game.output().size()), "bytes");
    type_and_settle(game, contender.begin, past_effects);
    measure_steps(game, contender);
    report(contender.name + ": ten idle seconds", bytes_while_idle(game), "bytes");
    report(contender.name + ": peak memory", process_figure(game, "status", "VmHWM") / 1024, "MiB");
}

/// Beginner has the largest cells, and Expert the most. The time runs to the frame's last byte.
void measure_large_window() {
    for (const std::string level : {"beginner", "expert"}) {
        const Scratch home;
        Pty game(home, {.arguments = {level, "--seed", "3"}, .columns = 200, .rows = 55});
        settle(game);
        type_and_settle(game, " ", past_effects);
        std::vector<double> times;
        for (int step = 0; step < 80; ++step) {
            const std::chrono::nanoseconds pressed = game.age();
            type_and_settle(game, std::string(1, "ljhk"[step / 3 % 4]));
            times.push_back(in_millis(game.latest_output() - pressed));
        }
        report(level + " at 200x55: from a key to its frame", median(times), "ms");
    }
}

void measure_pause() {
    const Scratch home;
    Pty game(home, {{"expert"}});
    settle(game);
    type_and_settle(game, " p");
    game.read_output(200ms);
    const double wakes = process_figure(game, "status", "voluntary_ctxt_switches");
    report("minesweeper: ten paused seconds", bytes_while_idle(game), "bytes");
    report("minesweeper: ten paused seconds",
           process_figure(game, "status", "voluntary_ctxt_switches") - wakes, "wake-ups");
}

void measure_largest_board() {
    const Scratch home;
    std::vector<double> times;
    double memory = 0;
    for (int run = 0; run < 11; ++run) {
        Pty game(home, {{"1000x1000/1", "--seed", "1"}});
        settle(game);
        times.push_back(millis_of([&] {
            game.type(" ");
            game.wait_for("You won");
        }));
        memory = std::max(memory, process_figure(game, "status", "VmHWM") / 1024);
    }
    report("1000x1000: one reveal that opens it all, key to frame", median(times), "ms");
    report("1000x1000: peak memory", memory, "MiB");

    const Contender large{"1000x1000", {{"1000x1000/150000", "--seed", "1"}}};
    Pty game(home, large.launch);
    settle(game);
    type_and_settle(game, " ", past_effects);
    measure_steps(game, large);
}

} // namespace

void measure_terminal() {
    const Layout layout = play::deal({expert}, 1, expert.size.centre());
    const std::vector<Position> reveals = winning_reveals(layout, expert.size.centre());
    const std::string half_played =
        keys_to_reveal(std::span(reveals).first(reveals.size() * 6 / 10)) + keys_to({6, 12});
    const std::vector<Contender> contenders{
        {"minesweeper", {{"expert", "--seed", "1"}}, half_played},
        {"nbmines",
         {.arguments = {"-l", "16", "-w", "30", "-m", "99"}, .program = "/usr/games/nbmines"},
         "jjjjjlllll"},
        {"freesweep",
         {.arguments = {"-h", "16", "-w", "30", "-m", "99", "-f"},
          .program = "/usr/games/freesweep"},
         "jjjjjlllll "},
    };
    measure_starts(contenders);
    for (const Contender& contender : contenders) {
        measure_play(contender);
    }
    Contender tiled = contenders.front();
    tiled.name += ", 4x2 tiles at 132x43";
    tiled.launch.columns = 132;
    tiled.launch.rows = 43;
    measure_play(tiled);
    measure_large_window();
    measure_pause();
    measure_largest_board();
}

} // namespace mines::test
