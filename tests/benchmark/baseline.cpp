// This build beside an earlier one, whose path is in MINES_BASELINE. The two take turns.

#include "benchmark.hpp"
#include "support/pty.hpp"

#include <functional>
#include <numeric>
#include <thread>

namespace mines::test {
namespace {

/// `cost(program)` is in any unit. Noise only ever adds to it, so the least of the runs counts.
void compare(const std::string& name, const std::string& baseline, int runs,
             const std::function<double(const std::string&)>& cost) {
    std::vector<double> theirs;
    std::vector<double> ours;
    for (int run = 0; run < runs; ++run) {
        theirs.push_back(cost(baseline));
        ours.push_back(cost(program()));
    }
    report(name, std::ranges::min(ours) / std::ranges::min(theirs), "times the baseline");
}

void compare_command(const std::string& arguments, const std::string& baseline) {
    std::optional<std::string> first_output;
    compare(arguments, baseline, 15, [&](const std::string& build) {
        const Run run = run_command(build + ' ' + arguments + " --seed 1");
        if (first_output && first_output != run.output) {
            throw std::runtime_error(arguments + " prints something else than it did");
        }
        first_output = run.output;
        return run.cpu_millis;
    });
}

void compare_odds(const std::string& baseline) {
    const Scratch folder;
    std::string files;
    for (const auto& position : corpus_cases("positions.jsonl")) {
        if (position["id"].get<std::string>().starts_with("expert")) {
            files += ' ' + folder.write(position["id"], position_file(position));
        }
    }
    compare("odds of the Expert positions", baseline, 31, [&](const std::string& build) {
        const auto answers = json_lines(run_command(build + " odds --json" + files).output);
        return std::accumulate(answers.begin(), answers.end(), 0.0,
                               [](double sum, const nlohmann::json& answer) {
                                   return sum + answer["micros"].get<double>();
                               });
    });
}

} // namespace

void measure_against_baseline() {
    const char* const baseline = std::getenv("MINES_BASELINE");
    if (baseline == nullptr) {
        std::puts("  Set MINES_BASELINE to the program of an earlier build.");
        return;
    }
    if (has_corpus()) {
        compare_odds(baseline);
    }
    for (const char* arguments :
         {"generate beginner --no-guess --count 10000", "generate expert --no-guess --count 1000",
          "generate 30x16/170 --no-guess --count 1000"}) {
        compare_command(arguments, baseline);
    }
    compare("1000x1000: one reveal that opens it all, key to frame", baseline, 21,
            [](const std::string& build) {
                const Scratch home;
                Pty game(home, {.arguments = {"1000x1000/1", "--seed", "1"}, .program = build});
                game.wait_for("Mines");
                std::this_thread::sleep_for(
                    std::chrono::milliseconds(100)); // For the database to be made.
                return millis_of([&] {
                    game.type(" ");
                    game.wait_for("You won");
                });
            });
}

} // namespace mines::test
