#include "joint_risk.hpp"

namespace mines::solver {

void settle_as_safe(Field& field, const Neighbours& cells) {
    for (const Position at : cells) {
        if (field.is_unknown(field.cell_of(at))) {
            field.settle(field.cell_of(at), Known::safe);
        }
    }
}

std::optional<double> risk_of_any_in(Field& field, Counter& counter, const Neighbours& cells,
                                     Budget& budget) {
    if (std::ranges::any_of(
            cells, [&](Position at) { return field.known(field.cell_of(at)) == Known::mine; })) {
        return 1;
    }
    const Wide all = counter.layouts();
    const Field::Mark mark = field.mark();
    settle_as_safe(field, cells);
    const Wide clear = field.propagate() ? counter.count_layouts(field, budget) : Wide();
    field.undo(mark);
    // Only a proof may be 1, however few the layouts are in which all the cells are safe.
    const double most = clear.is_zero() ? 1 : 1 - std::numeric_limits<double>::epsilon();
    return counter.is_exact() ? std::optional(std::min(most, 1 - clear / all)) : std::nullopt;
}

} // namespace mines::solver
