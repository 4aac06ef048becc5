#include "advice.hpp"

#include "progress.hpp"

#include <cmath>
#include <numeric>

namespace mines::learn {
namespace {

double sum_of(const std::vector<Sample>& samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0,
                           [](double total, Sample one) { return total + one.value; });
}

/// Everyone knows the one-number patterns, so missing one calls for patience or care, not study.
Advice::Kind cure_for(solver::Pattern pattern) {
    switch (pattern) {
    case solver::Pattern::all_safe: return Advice::Kind::patience;
    case solver::Pattern::all_mines: return Advice::Kind::care;
    default: return Advice::Kind::pattern;
    }
}

} // namespace

std::vector<store::GameFigures> games_to_advise_on(std::span<const store::GameFigures> games) {
    constexpr std::size_t latest = 50;
    std::vector<store::GameFigures> judged;
    std::ranges::copy_if(games.last(std::min(games.size(), latest)), std::back_inserter(judged),
                         [](const store::GameFigures& game) { return game.loss.has_value(); });
    return judged;
}

Advice advice_from(std::span<const store::GameFigures> games,
                   const std::map<std::string, int>& mistakes, const TimeCosts& time) {
    constexpr double wasteful_clicks = 0.7; // Efficiency.
    const auto count = static_cast<int>(games.size());
    if (count < 3) {
        return {};
    }
    const auto lost_by = [&](Loss loss) {
        return static_cast<int>(std::ranges::count(games, loss, &store::GameFigures::loss));
    };
    // Seconds matter only to someone whose mistakes lose few games.
    if (!time.costs.empty() && 4 * lost_by(Loss::blunder) < count) {
        return {Advice::Kind::slowness, time.costs[0].pattern, time.games, 0,
                time.costs[0].seconds};
    }
    const auto all_mistakes = static_cast<int>(sum_of(samples_of(Measure::mistakes, games)));
    const auto worst =
        std::ranges::max_element(mistakes, {}, [](const auto& one) { return one.second; });
    const bool mistakes_cost_games =
        lost_by(Loss::blunder) > 0 && lost_by(Loss::blunder) >= lost_by(Loss::poor_guess);
    if (worst != mistakes.end() && (mistakes_cost_games || all_mistakes >= count)) {
        const auto pattern =
            solver::pattern_named(worst->first).value_or(solver::Pattern::all_safe);
        return {cure_for(pattern), pattern, count, worst->second};
    }
    if (lost_by(Loss::poor_guess) > 0) {
        return {Advice::Kind::guessing, {}, count, lost_by(Loss::poor_guess)};
    }
    const std::vector<Sample> wins = samples_of(Measure::efficiency, games);
    if (wins.empty()) {
        return {};
    }
    const auto won = static_cast<int>(wins.size());
    if (const double efficiency = sum_of(wins) / won; efficiency < wasteful_clicks) {
        return {Advice::Kind::efficiency, {}, won, static_cast<int>(std::lround(100 * efficiency))};
    }
    return {Advice::Kind::speed, {}, count, all_mistakes};
}

} // namespace mines::learn
