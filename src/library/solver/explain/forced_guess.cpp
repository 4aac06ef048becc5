#include "forced_guess.hpp"

#include "library/solver/guess/chain.hpp"

namespace mines::solver {
namespace {

/// Whenever the cell is a mine, it is one side of a 50/50 that no number will ever show.
bool is_mine_only_in_a_coin_flip(Field& field, Cell cell, Budget& budget) {
    const Field::Mark mark = field.mark();
    field.settle(cell, Known::mine);
    const Chain chain = field.propagate()
                            ? find_chain(field, field.settled().subspan(mark.settled), budget)
                            : Chain();
    field.undo(mark);
    return !chain.cells.empty() && chain.missing.empty();
}

/// The unknown cells that this one is tied to. Empty if a safe cell beside them has yet to show its
/// number, or they are too many to be worth following.
std::vector<Cell> sealed_pocket_at(const Field& field, Cell cell) {
    constexpr std::size_t largest = 64;
    std::vector<Cell> pocket{cell};
    const auto reach = [&](Cell next) {
        pocket.insert(pocket.end(), std::ranges::count(pocket, next) == 0 ? 1 : 0, next);
    };
    for (std::size_t done = 0; done < pocket.size(); ++done) {
        const Cell at = pocket[done];
        field.for_unknown_around(at, reach);
        for (const int offset : field.offsets(at)) {
            if (pocket.size() > largest || field.is_unopened_safe(at + offset)) {
                return {};
            }
            if (field.is_clue(at + offset)) {
                field.for_unknown_around(at + offset, reach);
            }
        }
    }
    return pocket;
}

} // namespace

std::vector<Cell> forced_guess_at(Field& field, const Counter& counted, Cell cell, Budget& budget) {
    if (is_mine_only_in_a_coin_flip(field, cell, budget)) {
        return {cell};
    }
    // If its mines could be more or fewer, the count at the end of the game might settle it.
    const std::vector<Cell> pocket = sealed_pocket_at(field, cell);
    return !pocket.empty() && counted.has_fixed_mines(pocket) ? pocket : std::vector<Cell>();
}

} // namespace mines::solver
