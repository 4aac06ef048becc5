#include "sweep_planner.hpp"

namespace mines::solver {
namespace {

/// How many values the clue's need can have once `taken` of its cells are decided.
int spread(const Clue& clue, int taken) {
    return std::min(clue.need, clue.room - taken) - std::max(0, clue.need - taken) + 1;
}

} // namespace

void SweepPlanner::order(const Field& field, const Frontier& frontier, std::span<int> region,
                         Budget& budget) {
    constexpr std::size_t tiny = 4;
    constexpr int worst_cost_of_group = 1000;
    if (region.size() <= tiny || worst_cost_of_group * std::ssize(region) > budget.left()) {
        return;
    }
    taken_cells_.resize(frontier.clues.size());
    offered_.resize(frontier.groups.size());
    double best = greedy(frontier, region, region.back());

    // A frontier is nearly always a thin line, which the greedy order follows. A thick one is
    // worth a search: straight sweeps in four directions, then other starting points.
    const auto length = static_cast<double>(region.size());
    std::vector<int> trial;
    constexpr std::array<Position, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    for (int attempt = 0; attempt < 48 && best > 100 * length * (attempt + 1); ++attempt) {
        if (!budget.spend(worst_cost_of_group * std::ssize(region))) {
            return;
        }
        trial.assign(region.begin(), region.end());
        double cost = 0;
        if (attempt < 4) {
            std::ranges::sort(trial, {}, [&](int group) {
                const Position at = field.position_of(*frontier.groups[group].cells.begin());
                return std::pair(
                    at.row * directions[attempt].row + at.column * directions[attempt].column, at);
            });
            cost = estimate(frontier, trial);
        } else {
            cost = greedy(frontier, trial, trial[(attempt * 7919) % trial.size()]);
        }
        if (cost < best) {
            best = cost;
            std::ranges::copy(trial, region.begin());
        }
    }
}

/// Always takes the neighbouring group that leaves the fewest states; of equals, the oldest.
double SweepPlanner::greedy(const Frontier& frontier, std::span<int> region, int start) {
    reset(frontier, region);
    candidates_.assign(1, start);
    offered_[start] = 1;
    double states = 1;
    double cost = 0;
    for (int& next : region) {
        constexpr std::ptrdiff_t most_compared = 96;
        auto best = candidates_.begin();
        double least = growth(frontier, *best);
        const auto last = candidates_.begin() + std::min(std::ssize(candidates_), most_compared);
        for (auto other = best + 1; other != last; ++other) {
            if (const double factor = growth(frontier, *other); factor < least) {
                least = factor;
                best = other;
            }
        }
        next = *best;
        candidates_.erase(best);
        for (const int clue : frontier.groups[next].clues) {
            for (const int group : frontier.clues[clue].groups) {
                if (offered_[group] == 0) {
                    offered_[group] = 1;
                    candidates_.push_back(group);
                }
            }
        }
        take(frontier, next);
        cost += states *= least;
    }
    return cost;
}

double SweepPlanner::estimate(const Frontier& frontier, std::span<const int> region) {
    reset(frontier, region);
    double states = 1;
    double cost = 0;
    for (const int group : region) {
        cost += states *= growth(frontier, group);
        take(frontier, group);
    }
    return cost;
}

void SweepPlanner::reset(const Frontier& frontier, std::span<const int> region) {
    for (const int group : region) {
        offered_[group] = 0;
        for (const int clue : frontier.groups[group].clues) {
            taken_cells_[clue] = 0;
        }
    }
}

double SweepPlanner::growth(const Frontier& frontier, int group) const {
    int before = 1;
    int after = 1;
    for (const int index : frontier.groups[group].clues) {
        before *= spread(frontier.clues[index], taken_cells_[index]);
        after *= spread(frontier.clues[index],
                        taken_cells_[index] + frontier.groups[group].cells.size());
    }
    return static_cast<double>(after) / before;
}

void SweepPlanner::take(const Frontier& frontier, int group) {
    for (const int clue : frontier.groups[group].clues) {
        taken_cells_[clue] += frontier.groups[group].cells.size();
    }
}

} // namespace mines::solver
