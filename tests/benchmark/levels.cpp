// How often the solver wins each level, by weighted games.

#include "benchmark.hpp"
#include "library/solver/autoplay.hpp"
#include "mines/core/recording.hpp"
#include "mines/solver/hint.hpp"
#include "trials/weighted_games.hpp"

namespace mines::test {
namespace {

constexpr Seed first_trial_seed = 6'000'000'000;

void report_estimate(const std::string& name, Estimate estimate) {
    report(name, 100 * estimate.mean, "%");
    report("  give or take", 100 * estimate.margin, "points");
}

void weigh(const std::string& title, Level level, FirstClick rule, int games) {
    report_estimate(title,
                    compare(level, rule, std::array{Entrant()}, first_trial_seed, games)[0].wins);
}

/// The instrument's own check: this must agree with the weighted figure.
void play_plainly(const std::string& title, Level level, FirstClick rule, int games) {
    solver::Autoplayer player(level, rule);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        wins += player.wins(2 * first_trial_seed + game) ? 1 : 0;
    }
    const solver::Interval interval = solver::confidence_interval(wins, games);
    report_estimate(title + ", plain games",
                    {1.0 * wins / games, (interval.high - interval.low) / 2});
}

void time_hints() {
    double worst = 0;
    for (Seed seed = 0; seed < 500; ++seed) {
        Random random(seed);
        Game game =
            game_at_start(recording_of(Layout(lay_mines(expert, FirstClick::safe, {}, random))));
        for (Position at; game.play({Verb::reveal, at}) && !game.is_over();) {
            const Position cursor = at;
            const auto hint = [&] {
                at = solver::hint_for(game.view(), cursor, [](Position) { return false; }).cell;
            };
            // A new worst is timed again, since the machine may only have stalled.
            worst = millis_of(hint) > worst ? std::max(worst, median_millis(3, hint)) : worst;
        }
    }
    report("the slowest hint of 500 Expert games", worst, "ms");
}

} // namespace

void measure_levels() {
    time_hints();
    weigh("Expert, opening", expert, FirstClick::opening, 40'000);
    weigh("Intermediate, safe", intermediate, FirstClick::safe, 100'000);
    weigh("Intermediate, opening", intermediate, FirstClick::opening, 300'000);
    weigh("Beginner, safe", beginner, FirstClick::safe, 3'000'000);
    weigh("Beginner, opening", beginner, FirstClick::opening, 4'000'000);
    play_plainly("Beginner, safe", beginner, FirstClick::safe, 500'000);
}

} // namespace mines::test
