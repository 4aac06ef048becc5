#include "autoplay.hpp"

#include "prover.hpp"
#include "solver/guess/guesser.hpp"

namespace mines::solver {

Position autoplay_start(Size size, FirstClick rule) {
    if (rule == FirstClick::safe) {
        return {0, 0};
    }
    const int inset =
        size.shape == Shape::square && size.area() <= intermediate.size.area() ? 2 : 3;
    return {std::min(inset, size.height / 4), std::min(inset, size.width / 4)};
}

bool wins_game(Level level, FirstClick rule, Seed seed) {
    Random random(seed);
    Position next = autoplay_start(level.size, rule);
    const Layout layout(lay_mines(level, rule, next, random));
    Prover prover(level,
                  [&](Cell cell) { return layout.number_at(prover.field.position_of(cell)); });
    Counter counter;
    Guesser guesser;
    while (!layout.is_mine(next)) {
        Budget budget(Budget::second);
        prover.open(prover.field.cell_of(next));
        prover.use_all_logic(counter, budget);
        if (prover.is_cleared()) {
            return true;
        }
        budget = Budget();
        next = prover.field.position_of(guesser.choose(prover.field, counter, budget).cell);
    }
    return false;
}

Interval confidence_interval(std::int64_t wins, std::int64_t games) {
    constexpr double z = 1.959964;
    const auto n = static_cast<double>(games);
    const auto won = static_cast<double>(wins);
    const double centre = (won + z * z / 2) / (n + z * z);
    const double reach = z * std::sqrt(won * (n - won) / n + z * z / 4) / (n + z * z);
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

} // namespace mines::solver
