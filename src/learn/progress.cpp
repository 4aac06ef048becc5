#include "progress.hpp"

#include <bitset>
#include <numeric>

namespace mines::learn {
namespace {

using store::GameFigures;

bool is_timed_win(const GameFigures& game) {
    return game.won && game.is_fair && game.time > Millis{};
}

double seconds_of(const GameFigures& game) {
    return std::chrono::duration<double>(game.time).count();
}

std::optional<double> value_of(Measure measure, const GameFigures& game) {
    if (measure == Measure::blunders) {
        return game.blunders;
    }
    if (!is_timed_win(game)) {
        return std::nullopt;
    }
    if (measure == Measure::time) {
        return seconds_of(game);
    }
    return game.bbbv / (measure == Measure::speed ? seconds_of(game) : std::max(1, game.moves));
}

std::optional<double> mean_of(const std::vector<Sample>& samples) {
    const double sum = std::accumulate(samples.begin(), samples.end(), 0.0,
                                       [](double total, Sample one) { return total + one.value; });
    return samples.empty() ? std::nullopt
                           : std::optional(sum / static_cast<double>(samples.size()));
}

} // namespace

std::vector<Sample> samples_of(Measure measure, std::span<const GameFigures> games) {
    std::vector<Sample> samples;
    std::bitset<20> latest_wins;
    for (const GameFigures& game : games) {
        if (measure == Measure::win_rate && !game.imported) {
            (latest_wins <<= 1)[0] = game.won;
            samples.push_back({game.date, static_cast<double>(latest_wins.count()) /
                                              static_cast<double>(std::min(samples.size() + 1,
                                                                           latest_wins.size()))});
        } else if (const auto value =
                       measure == Measure::win_rate ? std::nullopt : value_of(measure, game)) {
            samples.push_back({game.date, *value});
        }
    }
    return samples;
}

ProgressFigures progress_in(std::span<const GameFigures> games) {
    ProgressFigures progress;
    Statistics played;
    for (const GameFigures& game : games) {
        if (is_timed_win(game)) {
            played.add_speed(game.bbbv, game.time);
            Millis& best = progress.best_time_by_bbbv.emplace(game.bbbv, game.time).first->second;
            best = std::min(best, game.time);
        }
        progress.unjudged += game.loss ? 0 : 1;
        progress.wins_without_flags += game.won && game.flags == 0 ? 1 : 0;
        if (!game.imported) {
            played.add(game.won ? Outcome::won : Outcome::lost, false, {});
            ++progress.losses[static_cast<std::size_t>(game.loss.value_or(Loss::none))];
        }
    }
    progress.best_speed = played.best_speed;
    progress.mastery = played.mastery;
    return progress;
}

Advice advice_from(std::span<const GameFigures> games, const std::map<std::string, int>& blunders) {
    constexpr std::size_t latest = 50;
    constexpr double many_blunders = 1;     // A game.
    constexpr double wasteful_clicks = 0.7; // Efficiency.
    games = games.last(std::min(games.size(), latest));
    if (games.size() < 3) {
        return {};
    }
    const auto lost_by = [&](Loss loss) {
        return std::ranges::count(games, loss, &GameFigures::loss);
    };
    const auto worst =
        std::ranges::max_element(blunders, {}, [](const auto& one) { return one.second; });
    const bool blunders_cost_games =
        lost_by(Loss::blunder) > 0 && lost_by(Loss::blunder) >= lost_by(Loss::poor_guess);
    if (worst != blunders.end() &&
        (blunders_cost_games || mean_of(samples_of(Measure::blunders, games)) >= many_blunders)) {
        return {Advice::Kind::pattern,
                solver::pattern_named(worst->first).value_or(solver::Pattern::all_safe)};
    }
    if (lost_by(Loss::poor_guess) > 0) {
        return {Advice::Kind::guessing};
    }
    const std::optional<double> efficiency = mean_of(samples_of(Measure::efficiency, games));
    if (!efficiency) {
        return {};
    }
    return {*efficiency < wasteful_clicks ? Advice::Kind::efficiency : Advice::Kind::speed};
}

} // namespace mines::learn
