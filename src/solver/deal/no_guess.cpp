#include "mines/solver/no_guess.hpp"

#include "repair.hpp"
#include "solver/prover.hpp"

namespace mines::solver {
namespace {

bool needs_no_guess(const Layout& layout, Position first, Counter& counter, Budget& budget) {
    Prover prover(layout.level(),
                  [&](Cell cell) { return layout.number_at(prover.field.position_of(cell)); });
    prover.open(prover.field.cell_of(first));
    prover.use_all_logic(counter, budget);
    return prover.is_cleared();
}

/// How many plain draws are worth trying before mines are moved.
int plain_draws(Level level) {
    if (is_standard(level)) {
        return std::numeric_limits<int>::max();
    }
    const int area = level.size.area();
    const bool is_sparse =
        area <= 1000 ? 100 * level.mines <= 22 * area : 100 * level.mines <= 12 * area;
    return is_sparse ? std::min(100, 50'000 / area) : 0;
}

} // namespace

std::optional<Layout> lay_no_guess(Level level, FirstClick rule, Position first, Random& random,
                                   Budget budget) {
    constexpr int small_board =
        64; // Here a repair has little room, and the count of mines proves much.
    // A first cell that touches all the others shows only the count of mines.
    const int others = level.size.area() - 1;
    if (level.size.around(first).size() == others && level.mines > 0 && level.mines < others) {
        return std::nullopt;
    }
    Counter counter;
    const int plain = plain_draws(level);
    for (int draw = 0; budget.spend(2000 + 15 * level.size.area()); ++draw) {
        if (draw < plain || level.size.area() <= small_board) {
            Layout layout(lay_mines(level, rule, first, random));
            if (needs_no_guess(layout, first, counter, budget)) {
                return layout;
            }
        }
        if (draw >= plain) {
            if (std::optional<Layout> layout = lay_and_repair(level, first, random, budget)) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

} // namespace mines::solver
