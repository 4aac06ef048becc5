// Ways of guessing, weighed against each other. To try an idea, give Strategy a member for it and
// add a line here.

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

void weigh(const std::string& title, Level level, FirstClick rule, int games,
           const std::vector<std::pair<std::string, Entrant>>& others) {
    std::vector<Entrant> entrants(1);
    for (const auto& other : others) {
        entrants.push_back(other.second);
    }
    const std::vector<Showing> showings = compare(level, rule, entrants, first_trial_seed, games);
    report_estimate(title, showings[0].wins);
    for (std::size_t i = 0; i < others.size(); ++i) {
        report_estimate(title + ", gain with " + others[i].first, showings[i + 1].gain);
    }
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
            worst = std::max(
                worst, millis_of([&] {
                    at = solver::hint_for(game.view(), at, [](Position) { return false; }).cell;
                }));
        }
    }
    report("the slowest hint of 500 Expert games", worst, "ms");
}

} // namespace

void measure_strategies() {
    weigh("Expert, safe", expert, FirstClick::safe, 100'000,
          {{"no network", {{.network = nullptr}}}, {"no chains", {{.chains = false}}}});
}

void measure_regret() {
    for (const auto& [title, entrant] :
         {std::pair{"Expert, safe", Entrant()},
          {"the same, with end-games only to 1,000 layouts", {{.endgame_layouts = 1000}}}}) {
        const Regret regret =
            regret_of(expert, FirstClick::safe, entrant, 10'000, first_trial_seed, 3000);
        report_estimate(title, regret.lost);
        report("  guesses searched", regret.searched, "");
        report("  too hard", regret.too_hard, "");
    }
}

void measure_levels() {
    time_hints();
    weigh("Expert, opening", expert, FirstClick::opening, 40'000, {});
    weigh("Intermediate, safe", intermediate, FirstClick::safe, 100'000, {});
    weigh("Intermediate, opening", intermediate, FirstClick::opening, 300'000, {});
    weigh("Beginner, safe", beginner, FirstClick::safe, 3'000'000, {});
    weigh("Beginner, opening", beginner, FirstClick::opening, 4'000'000, {});
    play_plainly("Beginner, safe", beginner, FirstClick::safe, 500'000);
}

} // namespace mines::test
