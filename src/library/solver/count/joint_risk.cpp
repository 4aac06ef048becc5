#include "joint_risk.hpp"

namespace mines::solver {

std::optional<double> risk_of_any_in(Field& field, Counter& counter, const Neighbours& cells,
                                     Budget& budget) {
    if (std::ranges::any_of(
            cells, [&](Position at) { return field.known(field.cell_of(at)) == Known::mine; })) {
        return 1;
    }
    const Wide all = counter.layouts();
    const Field::Mark mark = field.mark();
    for (const Position at : cells) {
        if (field.is_unknown(field.cell_of(at))) {
            field.settle(field.cell_of(at), Known::safe);
        }
    }
    const Wide clear = field.propagate() ? counter.count_layouts(field, budget) : Wide();
    field.undo(mark);
    return counter.is_exact() ? std::optional(1 - clear / all) : std::nullopt;
}

} // namespace mines::solver
