#include "hardest_step.hpp"

#include "deductions.hpp"
#include "library/solver/prover.hpp"

namespace mines::solver {
namespace {

/// Unlike a hint, it has no regard for where the player is looking.
std::optional<Hint> easiest_step(const PlayerView& view, Budget& budget) {
    const auto no_flag = [](Position) { return false; };
    Deductions deductions{Field(view)};
    const Field& field = deductions.field();
    while (budget.spend(150 * std::ssize(field.clues())) && deductions.settle_simplest()) {
        const auto safe = std::ranges::find(field.settled(), Known::safe,
                                            [&](Cell cell) { return field.known(cell); });
        if (safe != field.settled().end()) {
            return deductions.explain(*safe, no_flag);
        }
    }
    Field counted = field;
    Counter counter;
    if (!counted.propagate() || !counter.count(counted, budget)) {
        return std::nullopt;
    }
    counter.settle_certain(counted);
    std::optional<Hint> easiest;
    for (const Cell cell : counted.settled()) {
        if (counted.known(cell) == Known::safe && !budget.is_spent()) {
            Hint proof = deductions.explain_counted(cell, false, no_flag, budget);
            easiest = easiest && easiest->pattern <= proof.pattern ? easiest : std::move(proof);
        }
    }
    return easiest;
}

} // namespace

std::optional<HardestStep> hardest_step(const Layout& layout, Position first, Budget budget) {
    PlayerView view(layout.level());
    Prover prover(layout.level(), [&](Cell cell) {
        const Position at = prover.field.position_of(cell);
        view.open(at, layout.number_at(at));
        return layout.number_at(at);
    });
    std::optional<HardestStep> hardest;
    // Nothing is harder than the top tier, so the rest of the board need not be played.
    for (Position at = first;
         !hardest || tier_of(hardest->proof.pattern) < tier_of(all_patterns.back());) {
        prover.open(prover.field.cell_of(at));
        prover.use_single_clues();
        if (prover.is_cleared()) {
            break;
        }
        std::optional<Hint> step = easiest_step(view, budget);
        if (!budget.spend(10 * layout.size().area()) || !step) {
            return std::nullopt;
        }
        at = step->cell;
        if (!hardest || tier_of(step->pattern) > tier_of(hardest->proof.pattern)) {
            hardest = HardestStep{std::move(*step), view};
        }
    }
    return hardest;
}

} // namespace mines::solver
