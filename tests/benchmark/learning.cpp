#include "benchmark.hpp"
#include "play/dealer.hpp"
#include "solver/deal/puzzle.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/pty.hpp"
#include "support/replay_files.hpp"

#include <future>

namespace mines::test {
namespace {

void measure_puzzles() {
    std::vector<double> times;
    for (const solver::Pattern pattern : solver::all_patterns) {
        Random random(1);
        for (int i = 0; i < 500; ++i) {
            times.push_back(millis_of([&] { (void)solver::lay_puzzle(pattern, random); }));
        }
    }
    report("a puzzle, median", median(times), "ms");
    report("a puzzle, worst of 6,000", std::ranges::max(times), "ms");
}

/// Wins, with enough pointer moves before each click to be as large as real replays.
void write_replays(const Scratch& folder, int count) {
    std::filesystem::create_directory(folder.path("replays"));
    std::size_t bytes = 0;
    for (int i = 0; i < count; ++i) {
        Random random(i);
        Recording game = recording_of(Layout(lay_mines(expert, FirstClick::opening, {}, random)));
        for (const Position at : winning_reveals(*game.layout, {})) {
            game.log.push_back({.move = {Verb::reveal, at, Millis(300) * game.log.size()}});
            game.clicks.count(Verb::reveal);
        }
        const std::string name = std::array{"game.avf", "game3.evf", "game1.rmv"}[i % 3];
        const std::string file = replay_files(game, 30).at(name);
        folder.write("replays/" + std::to_string(i) + name, file);
        bytes += file.size();
    }
    report("a replay, mean", static_cast<double>(bytes) / count / 1000, "kB");
}

/// Gives how long each move took, for as long as the import ran.
std::vector<double> play_beside(const Scratch& folder, const std::future<double>& import) {
    store::Profile profile(folder.path("data"), "bo");
    play::Session session(profile, play::new_game({expert}));
    std::vector<double> times;
    while (import.wait_for(Millis(50)) != std::future_status::ready) {
        times.push_back(millis_of([&] { session.play(Verb::flag, {}, {}); }));
    }
    return times;
}

} // namespace

void measure_learning() {
    measure_puzzles();
    const Scratch folder;
    write_replays(folder, 10'000);
    const std::string command = program() + " --player ada --data-dir " + folder.name("data");
    std::vector<double> moves;
    double memory = 0;
    const double time = millis_of([&] {
        auto import = std::async(std::launch::async, peak_mebibytes,
                                 command + " import " + folder.name("replays"));
        moves = play_beside(folder, import);
        memory = import.get();
    });
    report("import of 10,000 Expert replays", time / 1000, "s");
    report("its peak memory", memory, "MiB");
    report("games stored", static_cast<double>(history_in(folder.path("data")).size() - 1), "");
    report("another player's move meanwhile, median", median(moves), "ms");
    report("another player's move meanwhile, worst", std::ranges::max(moves), "ms");
    report("the first puzzle from them",
           millis_of([&] { run_command(command + " drill mistakes --json"); }), "ms");
}

} // namespace mines::test
