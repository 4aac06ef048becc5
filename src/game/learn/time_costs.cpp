#include "time_costs.hpp"

#include "habits.hpp"
#include "judging.hpp"
#include "mines/core/playback.hpp"
#include "mines/solver/review.hpp"
#include "progress.hpp"

#include <cmath>

namespace mines::learn {
namespace {

/// Measures of the hand's work in a move. Keys cost time per cell, and a mouse by the logarithm.
using Effort = std::array<double, 7>;

Effort effort_of(Position way, Verb verb) {
    const int rows = std::abs(way.row);
    const int columns = std::abs(way.column);
    const double straight = std::hypot(rows, columns);
    return {1,
            straight,
            std::log1p(straight),
            1.0 * (rows + columns),
            1.0 * std::max(rows, columns),
            verb == Verb::flag ? 1.0 : 0.0,
            verb == Verb::chord ? 1.0 : 0.0};
}

struct TimedMove {
    solver::Pattern pattern;
    double seconds;
    Effort effort;

    [[nodiscard]] bool is_simplest() const { return tier_of(pattern) == 1; }
};

using TimedGame = std::vector<TimedMove>;

/// `habits` is shown each move too.
TimedGame timed_moves(const Recording& recording, Habits& habits, const std::atomic<bool>* stop) {
    constexpr double longest_thought = 30; // Past that, the player was probably away.
    solver::Budget budget(solver::Budget::second / 4, stop);
    Playback playback(recording);
    TimedGame moves;
    for (int step = 1; step < playback.length() && !budget.is_spent(); ++step) {
        const Entry& last = playback.entry(step - 1);
        const Entry& entry = playback.entry(step);
        const double seconds =
            std::chrono::duration<double>(entry.move.elapsed - last.move.elapsed).count();
        playback.seek(step);
        if (!last.is_move() || !entry.is_move()) {
            budget.spend(40 * std::int64_t{step + playback.game().size().area()});
            continue;
        }
        const bool is_timed = playback.game().has_started() && seconds <= longest_thought;
        const auto pattern =
            is_timed ? pattern_behind(playback.game(), entry.move, budget) : std::nullopt;
        if (pattern) {
            const Position way = playback.game().size().step_between(last.move.at, entry.move.at);
            moves.push_back({*pattern, seconds, effort_of(way, entry.move.verb)});
        }
        habits.watch(playback, is_timed ? seconds : 0, pattern && moves.back().is_simplest());
    }
    return moves;
}

/// Leaves in each move only the time that its effort does not explain. It is a least-squares fit to
/// the simplest moves, one measure of effort after another.
void take_out_effort(std::vector<TimedGame>& games) {
    std::vector<std::reference_wrapper<TimedMove>> moves;
    for (TimedGame& game : games) {
        moves.insert(moves.end(), game.begin(), game.end());
    }
    for (std::size_t i = 0; i < Effort().size(); ++i) {
        TimedMove sums{};
        for (const TimedMove& move : moves) {
            const double weight = move.is_simplest() ? move.effort[i] : 0;
            sums.seconds += weight * move.seconds;
            for (std::size_t later = i; later < sums.effort.size(); ++later) {
                sums.effort[later] += weight * move.effort[later];
            }
        }
        for (TimedMove& move : moves) {
            const double share = sums.effort[i] > 1e-6 ? move.effort[i] / sums.effort[i] : 0;
            move.seconds -= share * sums.seconds;
            for (std::size_t later = i + 1; later < sums.effort.size(); ++later) {
                move.effort[later] -= share * sums.effort[later];
            }
        }
    }
}

/// A slow day slows every move, so each game is held against its own simplest moves.
void take_out_pace(TimedGame& game) {
    double sum = 0;
    for (const TimedMove& move : game) {
        sum += move.is_simplest() ? move.seconds : 0;
    }
    const auto count = static_cast<double>(std::ranges::count_if(game, &TimedMove::is_simplest));
    for (TimedMove& move : game) {
        move.seconds -= sum / count;
    }
}

struct Spread {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    [[nodiscard]] double mean() const { return sum / count; }
    [[nodiscard]] double variance() const { return (squares - sum * mean()) / (count - 1); }
};

std::optional<TimeCost> cost_of(solver::Pattern pattern, std::span<const TimedGame> games) {
    constexpr double least_moves = 5;
    constexpr double standard_errors = 4; // Ten patterns are tried, so chance has ten tries.
    constexpr double least_seconds = 0.05;
    Spread own;
    Spread simplest;
    for (const TimedGame& game : games) {
        for (const TimedMove& move : game) {
            if (move.pattern == pattern || move.is_simplest()) {
                (move.is_simplest() ? simplest : own).add(move.seconds);
            }
        }
    }
    const auto count = static_cast<double>(games.size());
    if (own.count < least_moves || own.sum < least_seconds * std::max(own.count, count)) {
        return std::nullopt;
    }
    // A few moves may agree by chance, so they are taken to vary no less than the simplest do.
    const double error = std::sqrt(std::max(own.variance(), simplest.variance()) / own.count);
    return own.mean() > standard_errors * error
               ? std::optional(TimeCost{TimeCost::Cause::pattern, pattern, own.sum / count,
                                        own.count / count})
               : std::nullopt;
}

} // namespace

TimeCosts time_costs_of(std::span<const Recording> games, const std::atomic<bool>* stop) {
    constexpr int least_simple_moves = 5;
    std::vector<TimedGame> timed;
    std::vector<Habits> habits;
    for (const Recording& game : games) {
        Habits own;
        TimedGame moves = game.layout ? timed_moves(game, own, stop) : TimedGame();
        if (std::ranges::count_if(moves, &TimedMove::is_simplest) >= least_simple_moves) {
            timed.push_back(std::move(moves));
            habits.push_back(std::move(own));
        }
    }
    TimeCosts found{static_cast<int>(timed.size())};
    if (found.games < least_games_to_time) {
        return found;
    }
    found.costs = Habits::costs_of(habits);
    take_out_effort(timed);
    std::ranges::for_each(timed, take_out_pace);
    for (const solver::Pattern pattern : solver::all_patterns) {
        if (const auto cost = tier_of(pattern) > 1 ? cost_of(pattern, timed) : std::nullopt) {
            found.costs.push_back(*cost);
        }
    }
    std::ranges::stable_sort(found.costs, std::greater(), &TimeCost::seconds);
    return found;
}

std::vector<Recording> games_to_time(store::Profile& profile, std::span<const GameFigures> games) {
    std::vector<GameId> ids(games.size());
    std::transform(games.rbegin(), games.rend(), ids.begin(),
                   [](const GameFigures& game) { return game.id; });
    return load_games(profile, ids);
}

std::vector<Recording> games_to_time(store::Profile& profile) {
    const Contest contest = latest_contest(profile).value_or(Contest());
    const std::vector<GameFigures> games =
        profile.ask([&](store::Store& store) { return store.figures(contest, profile.player); })
            .or_empty();
    return games_to_time(profile, latest_under_way(contest.level, games));
}

std::optional<Contest> latest_contest(store::Profile& profile) {
    return profile
        .ask([&](store::Store& store) {
            std::optional<Contest> found;
            int games_left = 1000; // Nobody restarts more often, so the search can end there.
            store.history(profile.player, [&](const Summary& game) {
                const bool is_under_way = game.mode == Mode::solo && !game.is_restart();
                found = is_under_way || !found ? game.contest.with_dailies_joined() : found;
                return !is_under_way && --games_left > 0;
            });
            return found;
        })
        .or_empty();
}

} // namespace mines::learn
