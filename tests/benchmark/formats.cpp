#include "benchmark.hpp"
#include "support/pty.hpp"
#include "support/replay_files.hpp"

namespace mines::test {
namespace {

/// The largest real replay is 341 KB.
void measure_growth(int times) {
    const Scratch folder;
    const int moves = 5500 * times;
    Recording game;
    for (Seed seed = 0; std::ssize(game.log) < moves; ++seed) { // Some games are lost early.
        game = random_game({{200, 200}, 8000}, seed, moves);
    }
    for (const auto& [name, bytes] : replay_files(game, 6)) {
        const std::string command = program() + " inspect --json " + folder.write(name, bytes);
        const std::string label = name + " of " + std::to_string(bytes.size() / 1000) + " KB";
        report(label + ": time", median_millis(5, [&] { run_command(command); }), "ms");
        report(label + ": peak memory", peak_mebibytes(command), "MiB");
    }
}

} // namespace

void measure_formats() {
    if (has_corpus()) {
        std::string files;
        for (const auto& replay : corpus_cases("replays/expected.jsonl")) {
            files += ' ' + corpus_file("replays/" + replay["file"].get<std::string>()).string();
        }
        report("inspect: all the corpus's replays",
               median_millis(11, [&] { run_command(program() + " inspect --json" + files); }),
               "ms");
    }
    measure_growth(1);
    measure_growth(10);
}

} // namespace mines::test
