#include "benchmark.hpp"
#include "game/learn/time_costs.hpp"
#include "game/play/dealer.hpp"
#include "library/solver/deal/puzzle.hpp"
#include "support/desk.hpp"
#include "support/keys.hpp"
#include "support/pty.hpp"
#include "support/replay_files.hpp"
#include "support/timed_player.hpp"

#include <future>
#include <map>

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

/// Plays Expert by its hints, with no flags, and survives each guess.
void measure_proofs() {
    std::vector<double> times;
    std::map<int, std::vector<double>> lengths; // By tier.
    int by_cases = 0;
    int unlisted = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const Layout layout(lay_mines(expert, FirstClick::opening, {3, 3}, random));
        Game game = game_at_start(recording_of(layout));
        Position at{3, 3};
        for (game.play({Verb::reveal, at}); !game.is_over(); game.play({Verb::reveal, at})) {
            auto hint = solver::hint_for(game.view(), at, [](Position) { return false; });
            times.push_back(millis_of([&] { hint = with_steps(hint, game.view()); }));
            const auto has = [&](solver::ProofStep::Kind kind) {
                return std::ranges::count(hint.steps, kind, &solver::ProofStep::kind) > 0 ? 1 : 0;
            };
            by_cases += has(solver::ProofStep::Kind::supposes);
            unlisted += has(solver::ProofStep::Kind::all_cases);
            lengths[tier_of(hint.pattern)].push_back(static_cast<double>(hint.steps.size()));
            for (at = hint.cell; layout.is_mine(at) || game.view().is_open(at);) {
                at = expert.size.position_of(random.below(expert.size.area()));
            }
        }
    }
    report("hints", static_cast<double>(times.size()), "");
    report("finding the steps, median", median(times), "ms");
    report("finding the steps, worst", std::ranges::max(times), "ms");
    for (const auto& [tier, steps] : lengths) {
        const std::string name = "tier " + std::to_string(tier);
        report(name + ", hints", static_cast<double>(steps.size()), "");
        report(name + ", median steps", median(steps), "");
        report(name + ", most steps", std::ranges::max(steps), "");
    }
    report("with a supposition", by_cases, "");
    report("with too many cases to list", unlisted, "");
}

/// Each generated player has 50 Expert wins, and a weakness takes one second a move.
void measure_time_costs() {
    constexpr int games_timed = 50;
    const auto pattern_costs = [](const std::vector<Recording>& games) {
        std::vector<learn::TimeCost> costs = learn::time_costs_of(games).costs;
        std::erase_if(costs, [](const learn::TimeCost& cost) { return !cost.pattern; });
        return costs;
    };
    int false_findings = 0;
    std::vector<double> times;
    for (Seed seed = 0; seed < 40; ++seed) {
        const auto games = TimedPlayer{.uses_keys = seed % 2 == 0, .flags = seed % 4 > 1}.wins(
            expert, games_timed, 100 * seed);
        times.push_back(millis_of([&] { false_findings += pattern_costs(games).empty() ? 0 : 1; }));
    }
    report("of 40 players with no weakness, found to have one", false_findings, "");
    report("timing 50 games, median", median(times), "ms");
    for (const solver::Pattern pattern : std::span(solver::all_patterns).subspan(2)) {
        int found = 0;
        for (Seed seed = 0; seed < 4; ++seed) {
            const TimedPlayer player{pattern, 1, seed % 2 == 0, seed > 1};
            const auto costs = pattern_costs(player.wins(expert, games_timed, 100 * seed));
            found += costs.size() == 1 && costs[0].pattern == pattern ? 1 : 0;
        }
        report("of 4 slow at " + std::string(name_of(pattern)) + ", found", found, "");
    }
}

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
