#include "weighted_games.hpp"

#include "cores.hpp"
#include "library/solver/autoplay.hpp"
#include "library/solver/count/sampler.hpp"
#include "library/solver/guess/guesser.hpp"
#include "library/solver/prover.hpp"

#include <cmath>
#include <deque>
#include <map>
#include <stdexcept>
#include <utility>

namespace mines::test {

namespace {

using solver::Budget;
using solver::Cell;
using solver::Field;
using solver::Known;

/// One line of play, shared by the entrants that have agreed so far.
struct Branch {
    solver::Prover prover;
    std::vector<std::uint8_t> mines; // By Cell.
    Random random;
    double weight = 1;
    std::vector<int> entrants;
};

class WeightedGame {
public:
    /// It is told of each guess before it is made: the position, its layouts, the cell and the
    /// weight.
    using Watch = std::function<void(Field&, double, Cell, double)>;

    WeightedGame(Level level, FirstClick rule, std::span<const Entrant> entrants, Seed seed,
                 Watch watch = {})
        : weights(entrants.size()), watch_(std::move(watch)) {
        std::map<Position, std::vector<int>> starts;
        for (int i = 0; i < std::ssize(entrants); ++i) {
            guessers_.emplace_back(entrants[i].strategy);
            starts[entrants[i].start.value_or(solver::autoplay_start(level.size, rule))].push_back(
                i);
        }
        for (const auto& [start, those] : starts) {
            Branch branch{{level, [this](Cell cell) { return number_in(*playing_, cell); }},
                          {},
                          Random(seed),
                          1,
                          those};
            const Field& field = branch.prover.field;
            const MineMap mines = lay_mines(level, rule, start, branch.random);
            branch.mines.resize(field.cell_count());
            level.size.for_each([&](Position at) { branch.mines[field.cell_of(at)] = mines[at]; });
            play(branch, field.cell_of(start));
        }
    }

    std::vector<double> weights;

private:
    static int number_in(const Branch& branch, Cell cell) {
        int number = 0;
        for (const int offset : branch.prover.field.offsets(cell)) {
            number += branch.mines[cell + offset];
        }
        return number;
    }

    /// The cell is safe in the branch's layout. No guess ever loses: it costs weight instead.
    void play(Branch& branch, Cell cell) {
        playing_ = &branch;
        Budget budget(Budget::second);
        branch.prover.open(cell);
        branch.prover.use_all_logic(counter_, budget);
        std::map<Cell, std::vector<int>> choices;
        for (const int entrant : branch.entrants) {
            if (branch.prover.is_cleared()) {
                weights[entrant] = branch.weight;
                continue;
            }
            budget = Budget();
            const Cell guess =
                guessers_[entrant].choose(branch.prover.field, counter_, budget).cell;
            choices[guess].push_back(entrant);
            if (watch_) {
                watch_(branch.prover.field, counter_.layouts() / solver::Wide(1), guess,
                       branch.weight);
            }
        }
        if (!choices.empty() && !counter_.is_exact()) {
            throw std::runtime_error("a position was too hard to count");
        }
        std::vector<double> risks;
        counter_.write_risks(branch.prover.field, risks);
        for (const auto& [guess, those] : choices) {
            Branch next = branch;
            next.entrants = those;
            next.weight *= 1 - risks[guess];
            if (next.mines[guess] != 0) {
                redraw(next, guess);
            }
            play(next, guess);
        }
    }

    /// The ground that no clue touches keeps its mines, so parted branches go on meeting one board.
    void redraw(Branch& branch, Cell safe) {
        Field field = branch.prover.field;
        field.settle(safe, Known::safe);
        Budget budget(Budget::second);
        if (!draw_layout(std::move(field), counter_, branch.random, budget, branch.mines)) {
            throw std::runtime_error("a position was too hard to draw again");
        }
    }

    Watch watch_;
    std::deque<solver::Guesser> guessers_;
    solver::Counter counter_;
    const Branch* playing_ = nullptr;
};

template <class Value>
Estimate estimate_of(const std::vector<std::vector<double>>& games, Value value) {
    double sum = 0;
    double squares = 0;
    for (const std::vector<double>& weights : games) {
        sum += value(weights);
        squares += value(weights) * value(weights);
    }
    const auto count = static_cast<double>(games.size());
    const double mean = sum / count;
    return {mean, 1.96 * std::sqrt(std::max(0.0, squares / count - mean * mean) / (count - 1))};
}

} // namespace

std::vector<Showing> compare(Level level, FirstClick rule, std::span<const Entrant> entrants,
                             Seed first_seed, int games) {
    std::vector<std::vector<double>> weights(games);
    on_every_core(games, [&](int game) {
        weights[game] = WeightedGame(level, rule, entrants, first_seed + game).weights;
    });
    std::vector<Showing> showings;
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        showings.push_back(
            {estimate_of(weights, [i](const auto& game) { return game[i]; }),
             estimate_of(weights, [i](const auto& game) { return game[i] - game[0]; })});
    }
    return showings;
}

Regret regret_of(Level level, FirstClick rule, const Entrant& entrant, double most_layouts,
                 Seed first_seed, int games) {
    std::atomic<int> searched = 0;
    std::atomic<int> too_hard = 0;
    std::vector<std::vector<double>> lost(games, {0});
    on_every_core(games, [&](int game) {
        const auto watch = [&](Field& field, double layouts, Cell guess, double weight) {
            if (layouts >= most_layouts) {
                return;
            }
            ++searched;
            Budget budget(2 * Budget::second);
            const std::optional<solver::Guess> best = solve_endgame(field, budget);
            if (best && best->chance && best->cell != guess) {
                const std::optional<double> own = endgame_chance(field, guess, budget);
                lost[game][0] += weight * (*best->chance - own.value_or(*best->chance));
            }
            too_hard += budget.is_spent() ? 1 : 0;
        };
        const WeightedGame played(level, rule, {&entrant, 1}, first_seed + game, watch);
    });
    return {estimate_of(lost, [](const auto& game) { return game[0]; }), searched, too_hard};
}

} // namespace mines::test
