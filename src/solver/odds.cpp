#include "mines/solver/odds.hpp"

#include "guesser.hpp"
#include "mines/core/fault.hpp"

namespace mines::solver {
namespace {

void count_or_refuse(Field& field, Counter& counter, Budget& budget) {
    if (!field.propagate() || !counter.count(field, budget)) {
        throw Fault("odds.contradiction");
    }
}

} // namespace

Odds odds_of(const PlayerView& view, Budget budget) {
    Field field(view);
    Counter counter;
    count_or_refuse(field, counter, budget);

    Odds odds{Grid<double>(view.size()), counter.is_exact()};
    const std::array<double, 3> risk_by_known{counter.rest_risk(), 0, 1};
    view.size().for_each([&](Position at) {
        odds.risk[at] = risk_by_known[static_cast<std::size_t>(field.known(field.cell_of(at)))];
    });
    for (const Group& group : counter.groups()) {
        for (const Cell cell : group.cells) {
            odds.risk[field.position_of(cell)] = group.risk;
        }
    }
    return odds;
}

std::optional<double> risk_of_any(const PlayerView& view, const Neighbours& cells, Budget budget) {
    Field field(view);
    Counter counter;
    count_or_refuse(field, counter, budget);
    if (!counter.is_exact()) {
        return std::nullopt;
    }
    const Wide all = counter.layouts();
    for (const Position at : cells) {
        if (field.known(field.cell_of(at)) == Known::mine) {
            return 1;
        }
        if (field.is_unknown(field.cell_of(at))) {
            field.settle(field.cell_of(at), Known::safe);
        }
    }
    const Wide clear = field.propagate() ? counter.count_layouts(field, budget) : Wide();
    return counter.is_exact() ? std::optional(1 - clear / all) : std::nullopt;
}

std::optional<Position> best_reveal(const PlayerView& view, Budget budget) {
    Field field(view);
    Counter counter;
    count_or_refuse(field, counter, budget);
    counter.settle_certain(field);
    for (const Cell cell : field.settled()) {
        if (field.known(cell) == Known::safe) {
            return field.position_of(cell);
        }
    }
    if (field.unknown() == 0) {
        return std::nullopt;
    }
    return field.position_of(Guesser().choose(field, counter, budget));
}

} // namespace mines::solver
