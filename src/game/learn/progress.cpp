#include "progress.hpp"

#include <bitset>

namespace mines::learn {
namespace {

bool is_under_way(Level level, const GameFigures& game) {
    return !is_restart(level, game.outcome, game.clicks, game.time);
}

std::optional<double> value_of(Measure measure, Level level, const GameFigures& game) {
    if (measure == Measure::mistakes) {
        return is_under_way(level, game) ? game.blunders : std::nullopt;
    }
    if (!game.is_fair_win() || (measure == Measure::speed && game.time == Millis{})) {
        return std::nullopt;
    }
    if (measure == Measure::time) {
        return std::chrono::duration<double>(game.time).count();
    }
    return measure == Measure::speed ? game.speed() : game.efficiency();
}

} // namespace

std::vector<Sample> samples_of(Measure measure, Level level, std::span<const GameFigures> games) {
    std::vector<Sample> samples;
    std::bitset<20> latest_wins;
    for (const GameFigures& game : games) {
        if (measure == Measure::win_rate && !game.is_imported()) {
            (latest_wins <<= 1)[0] = game.outcome == Outcome::won;
            samples.push_back({game.date, static_cast<double>(latest_wins.count()) /
                                              static_cast<double>(std::min(samples.size() + 1,
                                                                           latest_wins.size()))});
        } else if (const auto value = measure == Measure::win_rate
                                          ? std::nullopt
                                          : value_of(measure, level, game)) {
            samples.push_back({game.date, *value, game.id});
        }
    }
    return samples;
}

std::vector<GameFigures> latest_under_way(Level level, std::span<const GameFigures> games) {
    constexpr std::size_t most = 50;
    std::vector<GameFigures> latest;
    for (auto game = games.rbegin(); game != games.rend() && latest.size() < most; ++game) {
        latest.insert(latest.begin(), is_under_way(level, *game) ? 1 : 0, *game);
    }
    return latest;
}

ProgressFigures progress_in(Level level, std::span<const GameFigures> games) {
    ProgressFigures progress;
    for (const GameFigures& game : games) {
        progress.unjudged += game.loss ? 0 : 1;
        if (!game.is_imported() && is_under_way(level, game)) {
            ++progress.losses[static_cast<std::size_t>(game.loss.value_or(Loss::none))];
        }
    }
    return progress;
}

} // namespace mines::learn
