#pragma once

#include "library/solver/count/counter.hpp"

namespace mines::solver {

struct Reveal {
    Cell cell;
    double risk;
};

/// One number that a cell may show.
struct NumberShown {
    double chance;
    std::span<const Cell> fresh; ///< The other cells that this number settles.
};

/// Tries each number that `cell` could show: counts that position and calls `visit(outcome)`, which
/// returns whether to go on. `layouts` is the count of the field, which is left as it was.
template <class Visit>
void for_each_outcome(Field& field, Cell cell, Wide layouts, Counter& counter, Budget& budget,
                      Visit visit) {
    const int least = field.mines_around(cell);
    const int most = least + field.unknown_around(cell);
    bool goes_on = true;
    for (int number = least; number <= most && goes_on && !budget.is_spent(); ++number) {
        const Field::Mark mark = field.mark();
        field.show(cell, number);
        const std::size_t before = field.settled().size();
        if (field.propagate() && counter.count(field, budget)) {
            // An estimate has no layouts to weigh by, so it ends the search.
            goes_on = counter.is_exact() ? visit(NumberShown{counter.layouts() / layouts,
                                                             field.settled().subspan(before)})
                                         : budget.spend(budget.left() + 1);
        }
        field.undo(mark);
    }
}

/// Returns the chance of surviving the reveal, times the mean of `worth(outcome)`. Once the untried
/// numbers have a total chance of `rare` or less, they are valued like the last one tried.
template <class Worth>
double expected_worth(Field& field, Reveal reveal, Wide layouts, double rare, Counter& counter,
                      Budget& budget, Worth worth) {
    double unseen = 1 - reveal.risk;
    double sum = 0;
    double last = 0;
    for_each_outcome(field, reveal.cell, layouts, counter, budget, [&](const NumberShown& outcome) {
        last = worth(outcome);
        sum += outcome.chance * last;
        unseen -= outcome.chance;
        return unseen > rare;
    });
    return sum + unseen * last;
}

} // namespace mines::solver
