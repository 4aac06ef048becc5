// The worst that one file, one window or one other program can cost.

#include "benchmark.hpp"
#include "frames.hpp"
#include "game/play/dealer.hpp"
#include "mines/formats/position.hpp"
#include "mines/formats/replays.hpp"
#include "support/keys.hpp"
#include "support/replay_files.hpp"
#include "support/sql.hpp"

namespace mines::test {
namespace {

void measure_run(const std::string& name, const std::string& arguments) {
    double memory = 0;
    report(name, millis_of([&] { memory = peak_mebibytes(program() + ' ' + arguments); }), "ms");
    report(name, memory, "MiB");
}

/// Every safe cell is revealed in reading order, which is often a blunder.
Recording game_in_reading_order(int side) {
    Recording game = recording_of(play::deal({{{side, side}, side * side / 5}}, 1, {}));
    game.rules.level.size.for_each([&](Position at) {
        game.log.insert(game.log.end(), game.layout->is_mine(at) ? 0 : 1,
                        {.move = {Verb::reveal, at}});
    });
    return game;
}

void measure_solver_bounds() {
    const Scratch folder;
    for (const int side : {30, 1000}) {
        const std::string file =
            folder.write("lattice.mine", formats::write_position(game_at_end(lattice_game(side))));
        measure_run("odds of a lattice of side " + std::to_string(side), "odds " + file);
    }
    for (const auto& [name, game] : {std::pair{"a lattice of side 60", lattice_game(60)},
                                     {"80,000 moves on 316x316", game_in_reading_order(316)}}) {
        measure_run(std::string("review --json of ") + name,
                    "review --json " + folder.write("game.rawvf", formats::write_rawvf({game})));
    }
}

void measure_long_history() {
    const Scratch folder;
    run_command("echo 1 1 | " + program() + " 2x2/3 --data-dir " + folder.name());
    copy_first_game(folder.path("games.sqlite"), 999'999);
    const std::string history = "history --data-dir " + folder.name();
    report("a million games: history | head -1",
           median_millis(11, [&] { run_command(program() + ' ' + history + " | head -1"); }), "ms");
    measure_run("a million games: all of history", history);
}

void measure_huge_window() {
    const Scratch home;
    Pty game(home, {.arguments = {"-c", R"(stty cols 32768 rows 3000; exec "$0" 1000x1000/150000)",
                                  program()},
                    .program = "/bin/sh"});
    settle(game, 100'000, past_effects);
    type_and_settle(game, " ", past_effects);
    report("1000x1000 in a window of 32768x3000", process_figure(game, "status", "VmHWM") / 1024,
           "MiB");
}

void measure_lock() {
    const Scratch home;
    Pty game(home, {{"expert", "--data-dir", home.name()}});
    settle(game);
    type_and_settle(game, "f");
    const WriteLock lock(home.path("games.sqlite"));
    for (const auto& [name, count] :
         {std::pair{"the first", "Mines 97"}, {"the next", "Mines 96"}}) {
        const char* const wanted = count;
        report(std::string("under a lock: ") + name + " key to its frame", millis_of([&] {
                   game.type("lf");
                   game.wait_for(wanted);
               }),
               "ms");
    }
}

} // namespace

void measure_bounds() {
    measure_solver_bounds();
    measure_long_history();
    measure_huge_window();
    measure_lock();
}

} // namespace mines::test
