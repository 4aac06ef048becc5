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

Advice advice_from(Level level, std::vector<GameFigures> games,
                   const std::map<std::string, int>& mistakes, const TimeCosts& time) {
    constexpr double wasteful_clicks = 0.7; // Efficiency.
    std::erase_if(games, [](const GameFigures& game) { return !game.loss; });
    const auto count = static_cast<int>(games.size());
    if (count < 3) {
        return {};
    }
    const auto lost_by = [&](Loss loss) {
        return static_cast<int>(std::ranges::count(games, loss, &GameFigures::loss));
    };
    // Seconds matter only to someone whose mistakes lose few games.
    if (!time.costs.empty() && 4 * lost_by(Loss::blunder) < count) {
        return {Advice::Kind::slowness, time.costs[0].pattern, time.games, 0, time.costs[0]};
    }
    const auto all_mistakes = static_cast<int>(sum_of(samples_of(Measure::mistakes, level, games)));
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
    const std::vector<Sample> wins = samples_of(Measure::efficiency, level, games);
    if (wins.empty()) {
        return {};
    }
    const auto won = static_cast<int>(wins.size());
    if (const double efficiency = sum_of(wins) / won; efficiency < wasteful_clicks) {
        return {Advice::Kind::efficiency, {}, won, static_cast<int>(std::lround(100 * efficiency))};
    }
    return {Advice::Kind::speed, {}, count, all_mistakes};
}

Topic topic_for(const Advice& advice) {
    if (advice.cost.cause == TimeCost::Cause::pauses) {
        return {solver::Pattern::all_safe};
    }
    // Someone who skipped a look needs their own positions, not the first lesson's.
    const bool is_known = advice.pattern && tier_of(*advice.pattern) == 1;
    return {is_known ? std::nullopt : advice.pattern, is_known};
}

} // namespace mines::learn
