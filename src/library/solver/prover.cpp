#include "prover.hpp"

#include "library/solver/logic/pairs.hpp"

namespace mines::solver {

void Prover::use_single_clues() {
    field.propagate();
    while (revealed_ < field.settled().size()) {
        const Cell cell = field.settled()[revealed_++];
        if (field.known(cell) == Known::safe && !field.is_clue(cell)) {
            field.show(cell, reveal_(cell));
            field.propagate();
        }
    }
}

void Prover::use_near_logic(Budget& budget) {
    constexpr int cost_of_cell = 90;
    constexpr int cost_of_clue = 120;
    is_changed_.resize(field.cell_count());
    const auto note = [&](Cell clue) {
        if (field.is_active(clue) && std::exchange(is_changed_[clue], 1) == 0) {
            changed_.push_back(clue);
        }
    };
    while (true) {
        use_single_clues();
        if (field.unknown() == 0) { // No clue is active. The cost is as if we had looked for one.
            budget.spend(cost_of_cell * std::ssize(field.settled().subspan(compared_)));
            compared_ = field.settled().size();
        }
        for (; compared_ < field.settled().size(); ++compared_) {
            const Cell cell = field.settled()[compared_];
            note(cell);
            for (const int offset : field.offsets(cell)) {
                note(cell + offset);
            }
            budget.spend(cost_of_cell);
        }
        if (changed_.empty()) {
            return;
        }
        const Cell clue = changed_.back();
        changed_.pop_back();
        is_changed_[clue] = 0;
        if (field.is_active(clue)) {
            budget.spend(cost_of_clue);
            settle_by_pair(field, clue);
            if (compared_ <
                field.settled().size()) { // It stopped at the first pair that proved something.
                note(clue);
            }
        }
    }
}

void Prover::use_all_logic(Counter& counter, Budget& budget) {
    do {
        use_near_logic(budget);
        field.tidy();
    } while (!is_cleared() && counter.count(field, budget) && counter.settle_certain(field));
}

} // namespace mines::solver
