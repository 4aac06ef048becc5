#include "mines/solver/odds.hpp"

#include "library/solver/guess/guesser.hpp"
#include "mines/core/fault.hpp"

namespace mines::solver {
namespace {

void count_or_refuse(Field& field, Counter& counter, Budget& budget) {
    if (!field.propagate() || !counter.count(field, budget)) {
        throw Fault("odds.contradiction", name_of(field.size().shape));
    }
}

} // namespace

struct Analysis::Count {
    Field field;
    Budget budget;
    Counter counter;
};

Analysis::Analysis(const PlayerView& view, Budget budget)
    : count_(std::make_unique<Count>(Count{Field(view), budget})) {
    count_or_refuse(count_->field, count_->counter, count_->budget);
}

Analysis::~Analysis() = default;

Odds Analysis::odds() const {
    const auto& field = count_->field;
    const auto& counter = count_->counter;
    Odds odds{Grid<double>(field.size()), counter.is_exact()};
    const std::array<double, 3> risk_by_known{counter.rest_risk(), 0, 1};
    field.size().for_each([&](Position at) {
        odds.risk[at] = risk_by_known[static_cast<std::size_t>(field.known(field.cell_of(at)))];
    });
    for (const Group& group : counter.groups()) {
        for (const Cell cell : group.cells) {
            odds.risk[field.position_of(cell)] = group.risk;
        }
    }
    return odds;
}

std::optional<Position> Analysis::best_reveal() {
    auto& [field, budget, counter] = *count_;
    counter.settle_certain(field);
    for (const Cell cell : field.settled()) {
        if (field.known(cell) == Known::safe) {
            return field.position_of(cell);
        }
    }
    if (field.unknown() == 0) {
        return std::nullopt;
    }
    // Looking ahead makes counts of its own, which must fit beside ours.
    Budget part = budget.at_most(Budget::in_play);
    const std::int64_t steps = part.left();
    const Cell cell = Guesser().choose(field, counter, part).cell;
    budget.spend(steps - part.left());
    return field.position_of(cell);
}

std::int64_t Analysis::steps_left() const {
    return count_->budget.left();
}

Odds odds_of(const PlayerView& view, Budget budget) {
    return Analysis(view, budget).odds();
}

std::optional<Position> best_reveal(const PlayerView& view, Budget budget) {
    return Analysis(view, budget).best_reveal();
}

} // namespace mines::solver
