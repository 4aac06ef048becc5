#include "counter.hpp"

#include <numeric>

namespace mines::solver {
namespace {

/// So many cells have at most 2^1000 layouts, which a double holds with room to spare.
bool is_narrow(const Field& field) {
    return field.unknown() <= 1000;
}

/// The numbers that a tally may hold, with room left for its working copies.
std::int64_t most_counts(const Field& field, const Budget& budget) {
    return budget.table_bytes() / (is_narrow(field) ? 12 : 32);
}

double uncertain(double risk) {
    return std::clamp(risk, 0.001, 0.999);
}

} // namespace

Counter::Counter() {
    constexpr int usual =
        64; // Enough for most positions, so that a first count seldom regrows them.
    frontier_.clues.reserve(usual);
    frontier_.groups.reserve(usual);
    sweep_.reserve(usual);
}

Counter Counter::with_memory() {
    Counter counter;
    counter.memory_.emplace();
    return counter;
}

bool Counter::count(const Field& field, Budget& budget) {
    return sweep(field, field.clues(), budget) && tally(field, budget, true);
}

Wide Counter::count_layouts(const Field& field, Budget& budget) {
    return sweep(field, field.clues(), budget) && tally(field, budget, false) ? layouts_ : Wide();
}

bool Counter::refutes(const Field& field, std::span<const Cell> clues, Budget& budget) {
    const auto is_broken = [&](Cell clue) {
        return field.need(clue) < 0 || field.need(clue) > field.unknown_around(clue);
    };
    return std::ranges::any_of(clues, is_broken) || !sweep(field, clues, budget);
}

bool Counter::sweep(const Field& field, std::span<const Cell> clues, Budget& budget) {
    // Of a frontier too large to hold, a part is weighed. What that part proves still holds.
    constexpr int bytes_of_a_clue = 500;
    const auto most = static_cast<std::size_t>(budget.table_bytes() / bytes_of_a_clue);
    frontier_.build(field, clues.first(std::min(clues.size(), most)));
    budget.spend(500 + 100 * std::ssize(frontier_.groups));
    sweep_.clear(most_counts(field, budget));
    unswept_.clear();
    exact_ = clues.size() <= most;
    // Small regions go first, so that one tangle cannot use up the budget of all the others.
    by_size_.resize(frontier_.region_count());
    std::iota(by_size_.begin(), by_size_.end(), 0);
    std::ranges::sort(by_size_, {},
                      [&](int index) { return std::pair(frontier_.region(index).size(), index); });
    for (const int index : by_size_) {
        const std::span<int> region = frontier_.region(index);
        const Sweep::Finish outcome =
            budget.is_spent() ? Sweep::Finish::too_hard : sweep_region(field, region, budget);
        if (outcome == Sweep::Finish::contradiction) {
            return false;
        }
        if (outcome == Sweep::Finish::too_hard) {
            exact_ = false;
            unswept_.insert(unswept_.end(), region.begin(), region.end());
        }
    }
    return true;
}

Sweep::Finish Counter::sweep_region(const Field& field, std::span<int> region, Budget& budget) {
    const std::uint64_t key = memory_ ? SweepMemory::key_of(frontier_, region) : 0;
    if (memory_ && memory_->recall(key, frontier_, region, sweep_, budget)) {
        return Sweep::Finish::done;
    }
    const std::int64_t steps = budget.left();
    planner_.order(field, frontier_, region, budget);
    const Sweep::Finish outcome = sweep_.add(frontier_, region, budget);
    if (memory_ && outcome == Sweep::Finish::done) {
        memory_->remember(key, frontier_, sweep_, steps - budget.left());
    }
    return outcome;
}

Counter::Cost Counter::cost_of_combining() const {
    constexpr int cost_of_product = 20;
    std::int64_t length = 1;
    std::int64_t products = 0;
    std::int64_t totals = 0;
    for (const Sweep::Region& region : sweep_.regions) {
        const int spread =
            sweep_.nodes[region.last_node].most - sweep_.nodes[region.last_node].least;
        products += length * (spread + 1);
        length += spread;
        totals += length;
    }
    return {products * cost_of_product, totals + sweep_.counts()};
}

bool Counter::tally(const Field& field, Budget& budget, bool with_risks) {
    rest_cells_ = field.unknown();
    for (const Group& group : frontier_.groups) {
        rest_cells_ -= group.cells.size();
    }
    const Cost cost = cost_of_combining();
    exact_ = exact_ && cost.counts <= most_counts(field, budget) &&
             budget.spend(cost.steps + (is_narrow(field) ? 2 : 10) * field.mines_left());
    if (exact_) {
        const Remainder rest{rest_cells_, field.mines_left()};
        is_narrow(field) ? tally_with(narrow_, rest, with_risks)
                         : tally_with(wide_, rest, with_risks);
        return !layouts_.is_zero();
    }
    if (with_risks) {
        const double density = uncertain(field.mines_left() / std::max(1.0, 1.0 * field.unknown()));
        wide_.estimate_risks(sweep_, frontier_, density / (1 - density));
        estimate_unswept(density);
        estimate_rest(field);
    }
    return true;
}

template <class Number>
void Counter::tally_with(Tally<Number>& tally, Remainder rest, bool with_risks) {
    layouts_ = Wide(tally.count(sweep_, frontier_, rest));
    rest_risk_ = tally.rest_risk();
    if (with_risks && !layouts_.is_zero()) {
        tally.find_risks(sweep_, frontier_);
    }
}

/// Scales the risks around each clue in turn until they come near to adding up.
void Counter::estimate_unswept(double density) {
    std::vector<int> clues;
    for (const int index : unswept_) {
        Group& group = frontier_.groups[index];
        group.risk = density;
        for (const int clue : group.clues) {
            if (*frontier_.clues[clue].groups.begin() == index) {
                clues.push_back(clue);
            }
        }
    }
    constexpr int rounds = 12;
    for (int round = 0; round < rounds; ++round) {
        for (const int index : clues) {
            const Clue& clue = frontier_.clues[index];
            double expected = 0;
            for (const int group : clue.groups) {
                expected += frontier_.groups[group].risk * frontier_.groups[group].cells.size();
            }
            for (const int group : clue.groups) {
                double& risk = frontier_.groups[group].risk;
                risk = uncertain(risk * clue.need / expected);
            }
        }
    }
}

void Counter::estimate_rest(const Field& field) {
    double mines = field.mines_left();
    for (const Group& group : frontier_.groups) {
        mines -= group.risk * group.cells.size();
    }
    rest_risk_ = uncertain(mines / std::max(1, rest_cells_));
}

bool Counter::has_fixed_mines(std::span<const Cell> cells) const {
    std::ptrdiff_t fixed = 0;
    for (const Sweep::Region& region : sweep_.regions) {
        const Sweep::Node whole = sweep_.nodes[region.last_node];
        if (whole.least != whole.most) {
            continue;
        }
        for (const Sweep::Layer& layer : sweep_.layers_of(region)) {
            for (const Cell cell : frontier_.groups[layer.group].cells) {
                fixed += std::ranges::count(cells, cell);
            }
        }
    }
    return fixed == std::ssize(cells);
}

void Counter::write_risks(const Field& field, std::vector<double>& risks) const {
    risks.assign(field.cell_count(), rest_risk_);
    for (const Group& group : groups()) {
        for (const Cell cell : group.cells) {
            risks[cell] = group.risk;
        }
    }
}

bool Counter::settle_certain(Field& field) const {
    bool found_safe = false;
    const auto settle = [&](Cell cell, double risk) {
        if (risk == 0 || risk == 1) {
            field.settle(cell, risk == 0 ? Known::safe : Known::mine);
            found_safe = found_safe || risk == 0;
        }
    };
    if (rest_cells_ > 0 && (rest_risk_ == 0 || rest_risk_ == 1)) {
        std::vector<double> risks;
        write_risks(field, risks);
        for (const Cell cell : field.unknown_cells()) {
            settle(cell, risks[cell]);
        }
        return found_safe;
    }
    for (const Group& group : groups()) {
        for (const Cell cell : group.cells) {
            settle(cell, group.risk);
        }
    }
    return found_safe;
}

} // namespace mines::solver
