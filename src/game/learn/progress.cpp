#include "progress.hpp"

#include <bitset>

namespace mines::learn {
namespace {

using store::GameFigures;

bool is_timed_win(const GameFigures& game) {
    return game.won && game.is_fair;
}

double seconds_of(const GameFigures& game) {
    return std::chrono::duration<double>(game.time).count();
}

std::optional<double> value_of(Measure measure, const GameFigures& game) {
    if (measure == Measure::mistakes) {
        return game.blunders;
    }
    if (!is_timed_win(game) || (measure == Measure::speed && game.time == Millis{})) {
        return std::nullopt;
    }
    if (measure == Measure::time) {
        return seconds_of(game);
    }
    return game.bbbv / (measure == Measure::speed ? seconds_of(game) : std::max(1, game.moves));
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
            samples.push_back({game.date, *value, game.id});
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
            GameFigures& best = progress.best_by_bbbv.try_emplace(game.bbbv, game).first->second;
            best = game.time < best.time ? game : best;
        }
        progress.unjudged += game.loss ? 0 : 1;
        if (game.won) {
            progress.wins_without_flags =
                progress.wins_without_flags.value_or(0) + (game.flags == 0 ? 1 : 0);
        }
        if (!game.imported) {
            played.add(game.won ? Outcome::won : Outcome::lost, false, {});
            ++progress.losses[static_cast<std::size_t>(game.loss.value_or(Loss::none))];
        }
    }
    progress.best_speed = played.best_speed;
    progress.mastery = played.games > 0 ? std::optional(played.mastery) : std::nullopt;
    return progress;
}

} // namespace mines::learn
