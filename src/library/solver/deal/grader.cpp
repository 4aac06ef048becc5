#include "grader.hpp"

#include "library/solver/logic/pairs.hpp"

#include <utility>

namespace mines::solver {
namespace {

/// The pair of one clue and the count of mines. It proves that the cells which the clue does not
/// touch are all safe, or all mines.
bool settle_by_clue_and_count(Field& field) {
    for (const Cell clue : field.clues()) {
        const int cells = field.unknown() - field.unknown_around(clue);
        const int mines = field.mines_left() - field.need(clue);
        if (cells > 0 && (mines == 0 || mines == cells)) {
            for (const Cell cell : field.unknown_cells()) {
                if (!field.touches(clue, cell)) {
                    field.settle(cell, mines == 0 ? Known::safe : Known::mine);
                }
            }
            return true;
        }
    }
    return false;
}

} // namespace

Grader::Grader(Level level, Position first)
    : unplayed_(level, [this](Cell cell) { return number_at(cell); }), prover_(unplayed_),
      first_(unplayed_.field.cell_of(first)),
      // A coin that begins in the last row looks a little way past the border.
      truth_(unplayed_.field.cell_count() + 2 * (level.size.width + 2), blind) {}

std::optional<int> Grader::depth_of(const MineMap& mines, int deepest, Budget& budget) {
    Field& field = prover_.field;
    const Size size = mines.size();
    for (int row = 0; row < size.height; ++row) {
        std::ranges::transform(mines.values().subspan(size.index_of({row, 0}), size.width),
                               &truth_[field.cell_of({row, 0})],
                               [](std::uint8_t is_mine) { return is_mine * (mine | blind); });
    }
    is_exact_ = true;
    // On an easy level the first draw mostly does, and working out the coins would cost more.
    if (std::exchange(has_played_, true)) {
        if (has_sealed_coin()) {
            return std::nullopt;
        }
        prover_ = unplayed_;
    }
    prover_.open(first_);
    compared_.assign(field.cell_count(), 0);
    int depth = 0;
    for (std::ptrdiff_t paid = 0;;) {
        prover_.use_single_clues();
        const std::ptrdiff_t settled = std::ssize(field.settled());
        budget.spend(Prover::cost_of_single_clues * (settled - std::exchange(paid, settled)));
        // By itself the count of mines is a single clue.
        if (prover_.is_cleared() || field.mines_left() == 0) {
            return depth;
        }
        if (budget.is_spent()) {
            is_exact_ = false;
            return std::nullopt;
        }
        depth = std::max(depth, 1);
        field.tidy();
        if (depth <= deepest && (settle_by_pairs(budget) || settle_by_clue_and_count(field))) {
            continue;
        }
        if (++depth > deepest) {
            return std::nullopt;
        }
        counter_.count(field, budget);
        is_exact_ = is_exact_ && counter_.is_exact();
        if (!counter_.settle_certain(field)) {
            return std::nullopt;
        }
    }
}

/// Only a clue that has changed can be in a new pair.
bool Grader::settle_by_pairs(Budget& budget) {
    Field& field = prover_.field;
    const int unknown = field.unknown();
    budget.spend(4 * std::ssize(field.clues()));
    for (const Cell clue : field.clues()) {
        const auto around = static_cast<std::uint8_t>(field.unknown_mask(clue));
        if (const int before = field.unknown(); around != 0 && around != compared_[clue]) {
            budget.spend(80);
            settle_by_pair(field, clue);
            compared_[clue] = field.unknown() == before ? around : 0; // It may be in others too.
        }
    }
    return field.unknown() < unknown;
}

int Grader::number_at(Cell cell) const {
    int number = 0;
    for (const int offset : unplayed_.field.offsets(cell)) {
        number += truth_[cell + offset] & mine;
    }
    return number;
}

/// Looks for a 50/50 that no number can resolve. That rules out many layouts without playing them.
bool Grader::has_sealed_coin() {
    const Field& field = unplayed_.field;
    const Size size = field.size();
    for (int row = 0; row < size.height && size.shape != Shape::wrap; ++row) {
        const Cell begin = field.cell_of({row, 0});
        for (const Coin& coin : coins_.of_class(field, begin)) {
            // One branch for three cells, which a processor can then predict.
            const std::uint8_t* const one = truth_.data() + coin.witnesses.begin()[0];
            const std::uint8_t* const two = truth_.data() + coin.witnesses.begin()[1];
            const std::uint8_t* const last = truth_.data() + coin.witnesses.end()[-1];
            for (Cell at = begin; at < begin + size.width; ++at) {
                if ((one[at] & two[at] & last[at] & blind) != 0 && is_sealed(coin, at)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool Grader::is_sealed(const Coin& coin, Cell at) const {
    const auto all_are = [&](const Links& side, int truth) {
        return std::ranges::all_of(side, [&](int offset) {
            return truth_[at + offset] == truth && at + offset != first_;
        });
    };
    return std::ranges::all_of(coin.witnesses,
                               [&](int offset) { return truth_[at + offset] != 0; }) &&
           ((all_are(coin.heads, 0) && all_are(coin.tails, mine | blind)) ||
            (all_are(coin.tails, 0) && all_are(coin.heads, mine | blind)));
}

} // namespace mines::solver
