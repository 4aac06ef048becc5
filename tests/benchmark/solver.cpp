#include "benchmark.hpp"
#include "game/play/dealer.hpp"
#include "library/solver/shortest_way.hpp"
#include "support/pictures.hpp"
#include "support/pty.hpp"

#include <ctime>
#include <numeric>

namespace mines::test {
namespace {

/// A process for each position, so that nothing is warm.
void measure_odds() {
    const Scratch folder;
    std::map<std::string, std::vector<double>> times;
    for (const auto& position : corpus_cases("positions.jsonl")) {
        const std::string id = position["id"];
        const std::string file = folder.write("position.mine", position_file(position));
        const auto answer =
            json_lines(run_command(program() + " odds --json " + file).output).at(0);
        if (answer["exact"] != true) {
            throw std::runtime_error(id + " was not exact");
        }
        times[id.substr(0, id.find('-'))].push_back(answer["micros"].get<double>() / 1000);
    }
    if (!times.empty()) {
        const std::vector<double>& usual = times["expert"];
        report("odds: expert positions, mean",
               std::accumulate(usual.begin(), usual.end(), 0.0) / static_cast<double>(usual.size()),
               "ms");
        report("odds: hard positions, worst", std::ranges::max(times["hard"]), "ms");
        report("odds: the extreme position", times["extreme"].at(0), "ms");
    }
}

void measure_shortest_way() {
    for (const Level level : {expert, Level{{50, 50}, 500}}) {
        Random random(1);
        std::vector<double> times(20);
        std::ranges::generate(times, [&] {
            const Layout layout(lay_mines(level, FirstClick::safe, {}, random));
            return millis_of([&] { (void)solver::shortest_way(layout); });
        });
        report("the shortest way on " + name_of(level) + ", worst of 20", std::ranges::max(times),
               "ms");
    }
    if (has_corpus()) {
        const auto known = corpus_cases("boards/fewest_clicks.jsonl");
        report("of " + std::to_string(known.size()) + " known minima, reached",
               static_cast<double>(std::ranges::count_if(
                   known,
                   [](const auto& board) {
                       return solver::shortest_way(layout_from(board["rows"])).size() ==
                              board["fewest_clicks"];
                   })),
               "");
    }
}

void measure_no_guess() {
    constexpr int boards = 200;
    for (const std::string level :
         {"9x9/10", "16x16/40", "30x16/99", "30x16/130", "30x16/170", "100x100/2000"}) {
        std::string theirs = level;
        std::ranges::replace(theirs, '/', 'n');
        report("no-guess " + level + ": ours",
               run_command(program() + " generate --no-guess --seed 1 --count 200 " + level)
                       .cpu_millis /
                   boards,
               "ms");
        report("no-guess " + level + ": sgt-mines",
               run_command("/usr/games/sgt-mines --generate 200 '" + theirs + "#1'").cpu_millis /
                   boards,
               "ms");
    }
}

} // namespace

std::string position_file(const nlohmann::json& position) {
    return position["width"].dump() + 'x' + position["height"].dump() + 'x' +
           position["mines"].dump() + '\n' + words::joined(position["rows"].get<Rows>(), "\n");
}

void measure_solver() {
    if (has_corpus()) {
        measure_odds();
    }
    measure_no_guess();
    measure_shortest_way();
}

/// A seed that has no board within the budget counts with all the time that it took.
void measure_grades() {
    constexpr int boards = 40;
    report("sgt-mines, 15 Expert boards",
           run_command("/usr/games/sgt-mines --generate 300 '30x16n99#1'").cpu_millis / 20, "ms");
    std::vector<Level> levels{{{30, 20}, 130}};
    for (const Shape shape : all_shapes) {
        std::ranges::copy(standard_levels_in(shape), std::back_inserter(levels));
    }
    for (const Level level : levels) {
        for (const Dealing grade : all_grades) {
            const std::string name = name_of(level) + ", " + std::string(rules_of(grade).name);
            int missed = 0;
            const std::clock_t start = std::clock();
            for (Seed seed = 1; seed <= boards; ++seed) {
                missed +=
                    play::try_deal({.level = level, .dealing = grade}, seed, level.size.centre())
                        ? 0
                        : 1;
            }
            report(name,
                   1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / boards,
                   "ms");
            if (missed > 0) {
                report("  not found, of 40", missed, "");
            }
        }
    }
    for (const std::string level : {"4x4/3", "100x100/100", "wrap-3x100/40"}) {
        report("no Evil board for " + level + ", with the offer",
               run_command(program() + " generate --grade evil --seed 1 " + level + " 2>&1 || true")
                   .cpu_millis,
               "ms");
    }
}

/// The hexagons' mines were chosen on seeds from 1.
void measure_shapes() {
    for (const Shape shape : all_shapes) {
        for (const Level level : standard_levels_in(shape)) {
            const std::string name = name_of(level);
            report(name + ": a no-guess board",
                   run_command(program() + " generate --no-guess --seed 1 --count 1000 " + name)
                           .cpu_millis /
                       1000,
                   "ms");
            const Run run =
                run_command(program() + " autoplay --games 20000 --seed 500000000 --json " + name);
            report(name + ": autoplay wins",
                   100 * json_lines(run.output).at(0)["win_rate"].get<double>(), "%");
        }
    }
}

/// One to two hours of CPU time. The guesser was never trained or tuned on these seeds.
void measure_autoplay() {
    const Run run = run_command(
        program() + " autoplay expert --first-click safe --games 4000000 --seed 5000000000 --json");
    const auto result = json_lines(run.output).at(0);
    report("Expert, safe first click: wins", 100 * result["win_rate"].get<double>(), "%");
    report("95% interval, from", 100 * result["interval"][0].get<double>(), "%");
    report("95% interval, to", 100 * result["interval"][1].get<double>(), "%");
    report("speed", result["games"].get<double>() / run.cpu_millis * 1000, "games a CPU second");
}

} // namespace mines::test
