#include "statistics.hpp"

#include <bitset>

namespace mines {
namespace {

/// Of two equal games, the earlier stays the best.
void add_fair_win(Statistics& all, const GameFigures& win) {
    if (!all.by_time || win.time < all.by_time->time) {
        all.by_time = win;
    }
    if (!win.has_flags &&
        (!all.by_time_without_flags || win.time < all.by_time_without_flags->time)) {
        all.by_time_without_flags = win;
    }
    if (win.speed() > (all.by_speed ? all.by_speed->speed() : 0)) {
        all.by_speed = win;
    }
    if (!all.by_efficiency || win.efficiency() > all.by_efficiency->efficiency()) {
        all.by_efficiency = win;
    }
    if (win.is_imported()) {
        all.best_imported = std::min(win.time, all.best_imported.value_or(win.time));
    } else {
        all.times.push_back(win.time);
    }
}

} // namespace

Statistics statistics_of(const Contest& contest, std::span<const GameFigures> games) {
    Statistics all{contest};
    std::bitset<100> latest_wins;
    std::size_t counted = 0;
    for (const GameFigures& game : games) {
        if (game.is_fair_win()) {
            add_fair_win(all, game);
        }
        if (game.is_imported()) {
            continue;
        }
        ++all.games;
        all.wins += game.outcome == Outcome::won ? 1 : 0;
        if (!could_be_known(game.origin)) {
            const bool is_own_win = game.outcome == Outcome::won && is_unaided(game.unranked);
            all.streak = is_own_win ? all.streak + 1 : 0;
            all.longest_streak = std::max(all.longest_streak, all.streak);
            (latest_wins <<= 1)[0] = is_own_win;
            if (++counted >= latest_wins.size()) {
                all.mastery =
                    std::max(all.mastery.value_or(0), static_cast<int>(latest_wins.count()));
            }
        }
    }
    return all;
}

std::map<int, GameFigures> best_of_each_bbbv(std::span<const GameFigures> games) {
    std::map<int, GameFigures> bests;
    for (const GameFigures& game : games) {
        if (game.is_fair_win()) {
            GameFigures& best = bests.try_emplace(game.bbbv, game).first->second;
            best = game.time < best.time ? game : best;
        }
    }
    return bests;
}

std::optional<Millis> median_of(std::vector<Millis> times) {
    if (times.empty()) {
        return std::nullopt;
    }
    const auto upper = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, upper);
    return times.size() % 2 == 1 ? *upper : (*upper + *std::max_element(times.begin(), upper)) / 2;
}

std::optional<double> Statistics::win_rate() const {
    return games == 0 ? std::nullopt : std::optional(static_cast<double>(wins) / games);
}

std::optional<Millis> Statistics::best() const {
    return times.empty() ? std::nullopt : std::optional(std::ranges::min(times));
}

std::optional<Millis> Statistics::median() const {
    return median_of(times);
}

std::span<const Millis> Statistics::recent() const {
    return std::span(times).last(std::min<std::size_t>(times.size(), 12));
}

} // namespace mines
