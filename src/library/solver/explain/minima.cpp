#include "minima.hpp"

namespace mines::solver {

Minima::Minima(std::span<const Demand> demands, Budget& budget)
    : demands_(demands), budget_(budget), reach_(demands.size() + 1) {
    for (std::size_t i = demands.size(); i-- > 0;) {
        reach_[i] = reach_[i + 1] | demands[i].cells;
    }
}

const Minimum& Minima::of(const CellSet& cells, bool of_mines, int depth,
                          std::size_t first_demand) {
    constexpr int cost_of_a_try = 250;
    if (depth == 0 || (cells & reach_[first_demand]).none() || !budget_.spend(cost_of_a_try)) {
        return empty_;
    }
    std::size_t i = first_demand;
    while ((cells & demands_[i].cells).none()) {
        ++i;
    }
    const auto [place, is_new] =
        known_[2 * (depth * demands_.size() + i) + (of_mines ? 1 : 0)].try_emplace(cells &
                                                                                   reach_[i]);
    Minimum& best = place->second;
    if (!is_new) {
        return best;
    }
    best = of(cells, of_mines, depth, i + 1);
    const CellSet rest = demands_[i].cells & ~cells;
    const Minimum& elsewhere = of(rest, !of_mines, depth - 1);
    if (const int here =
            demands_[i].count(of_mines) - (static_cast<int>(rest.count()) - elsewhere.least);
        here > 0) {
        const Minimum& next = of(cells & ~demands_[i].cells, of_mines, depth, i + 1);
        const Minimum with{here + next.least,
                           1 + elsewhere.steps + next.steps,
                           i,
                           cells & demands_[i].cells,
                           &elsewhere,
                           &next};
        if (std::pair(with.least, -with.steps) > std::pair(best.least, -best.steps)) {
            best = with;
        }
    }
    return best;
}

} // namespace mines::solver
