#include "coin_flips.hpp"

namespace mines::solver {
namespace {

struct Placed {
    Links heads;
    Links tails;
    Links missing; // Witnesses that are not yet known to be mines.
};

std::optional<Placed> place(const Field& field, const Coin& coin, Cell first) {
    Placed placed;
    for (const auto& [offsets, cells] :
         {std::pair{&coin.heads, &placed.heads}, {&coin.tails, &placed.tails}}) {
        for (const int offset : *offsets) {
            if (!field.is_unknown(first + offset)) {
                return std::nullopt;
            }
            cells->add(first + offset);
        }
    }
    constexpr int most_missing = 2; // With more, it is too unlikely to be worth counting.
    for (const int offset : coin.witnesses) {
        const Cell cell = first + offset;
        if (field.is_unknown(cell)) {
            placed.missing.add(cell);
        }
        if (placed.missing.size() > most_missing ||
            (field.known(cell) == Known::safe && !field.is_border(cell))) {
            return std::nullopt;
        }
    }
    return placed;
}

/// The layouts in which it is a 50/50 that has come up heads. As many come up tails.
Wide layouts_with(Field& field, const Placed& placed, Counter& counter, Budget& budget) {
    const Field::Mark mark = field.mark();
    for (const Links* cells : {&placed.heads, &placed.missing, &placed.tails}) {
        for (const Cell cell : *cells) {
            field.settle(cell, cells == &placed.tails ? Known::safe : Known::mine);
        }
    }
    const Wide layouts = field.propagate() ? counter.count_layouts(field, budget) : Wide();
    field.undo(mark);
    return counter.is_exact() ? layouts : Wide();
}

} // namespace

CoinFlips CoinFinder::find(Field& field, std::span<const Cell> unknown,
                           std::span<const double> risks, Wide layouts, Counter& counter,
                           Budget& budget) {
    CoinFlips flips{.share = std::vector<double>(risks.size())};
    for (const Cell first : unknown) {
        for (const Coin& coin : coins_.at(field, first)) {
            const std::optional<Placed> placed = place(field, coin, first);
            if (!placed || budget.is_spent()) {
                continue;
            }
            const double chance = layouts_with(field, *placed, counter, budget) / layouts;
            for (const Links& cells : {placed->heads, placed->tails}) {
                for (const Cell cell : cells) {
                    flips.share[cell] += chance;
                    if (chance > risks[cell] * (1 - 1e-9)) {
                        flips.free_guess = cell;
                        return flips;
                    }
                }
            }
        }
    }
    return flips;
}

} // namespace mines::solver
