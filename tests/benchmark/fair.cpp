#include "benchmark.hpp"
#include "game/play/dealer.hpp"
#include "game/words/words.hpp"
#include "support/desk.hpp"
#include "support/fair_player.hpp"
#include "support/pty.hpp"

namespace mines::test {
namespace {

void report_times(const std::string& name, const std::vector<double>& times) {
    report(name + ", median of " + std::to_string(times.size()), median(times), "ms");
    report(name + ", worst", std::ranges::max(times), "ms");
}

/// Each guess is judged, drawn again if need be, and saved.
void measure_guesses(Level level, Seed games) {
    Desk desk;
    const settings::Settings settings;
    play::Solo solo(desk.profile, settings);
    std::vector<double> guesses;
    std::vector<double> redraws;
    for (Seed seed = 0; seed < games; ++seed) {
        solo.turn_to(std::make_unique<play::Session>(
            desk.profile, play::new_game({.level = level, .dealing = Dealing::strict}, seed)));
        while (solo.session->can_move()) {
            const Move move = hinted_move(solo.session->game());
            const double time = millis_of([&] { send(solo, move); });
            const Entry& entry = solo.session->recording().log.back();
            guesses.insert(guesses.end(), entry.fate != Fate::luck ? 1 : 0, time);
            redraws.insert(redraws.end(), entry.redrawn ? 1 : 0, time);
        }
    }
    report_times(name_of(level) + ": a guess", guesses);
    report_times(name_of(level) + ": a guess that moves the mines", redraws);
}

/// True if a game that is killed while its moves pour in goes on to the same end as one that is
/// not.
bool survives_a_kill(Seed seed, Random& random, int& cut_short) {
    Desk whole;
    const settings::Settings settings;
    play::Solo solo(whole.profile, settings);
    solo.turn_to(std::make_unique<play::Session>(
        whole.profile, play::new_game({.level = expert, .dealing = Dealing::strict}, seed)));
    std::vector<std::string> lines;
    while (solo.session->can_move()) {
        const Move move = hinted_move(solo.session->game());
        send(solo, move);
        lines.push_back(std::to_string(move.at.row + 1) + ' ' + std::to_string(move.at.column + 1) +
                        '\n');
    }
    const Scratch home;
    const std::string command = program() + " --line --data-dir " + home.name() + " >/dev/null < ";
    const auto moves_from = [&](std::size_t first) {
        return home.write("moves", words::joined(std::span(lines).subspan(first), ""));
    };
    run_command("timeout --foreground -s KILL 0.0" + std::to_string(10 + random.below(35)) + ' ' +
                command + moves_from(0) + " expert --strict --seed " + std::to_string(seed) +
                " || true");
    const std::vector<Summary> games = history_in(home.path());
    if (games.empty()) {
        return true;
    }
    if (games[0].outcome == Outcome::unfinished) {
        ++cut_short;
        run_command(command + moves_from(games[0].moves) + " --continue");
    }
    const Recording stored = store::Store(home.path()).load_to_show(1).value().recording;
    return *stored.layout == *solo.session->recording().layout &&
           stored.log.size() == lines.size() && game_at_end(stored).status() == Status::won;
}

} // namespace

void measure_fair_guesses() {
    measure_guesses(expert, 1000);
    measure_guesses({{50, 50}, 600}, 10);
    Random random(1);
    int cut_short = 0;
    int broken = 0;
    for (Seed seed = 0; cut_short < 1000; ++seed) {
        broken += survives_a_kill(seed, random, cut_short) ? 0 : 1;
    }
    report("of 1,000 strict games that were killed midway, broken", broken, "");
}

} // namespace mines::test
