#include "coin_flips.hpp"

#include "chain.hpp"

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
    for (const int offset : coin.witnesses) {
        const Cell cell = first + offset;
        if (field.is_unknown(cell)) {
            placed.missing.add(cell);
        }
        if (placed.missing.size() > most_missing_witnesses ||
            (field.known(cell) == Known::safe && !field.is_border(cell))) {
            return std::nullopt;
        }
    }
    return placed;
}

/// None, where they cannot be counted exactly.
Wide layouts_of(Field& field, Counter& counter, Budget& budget) {
    const Wide layouts = field.propagate() ? counter.count_layouts(field, budget) : Wide();
    return counter.is_exact() ? layouts : Wide();
}

/// The layouts in which it is a 50/50 that has come up heads. As many come up tails.
Wide layouts_with(Field& field, const Placed& placed, Counter& counter, Budget& budget) {
    const Field::Mark mark = field.mark();
    for (const Links* cells : {&placed.heads, &placed.missing, &placed.tails}) {
        for (const Cell cell : *cells) {
            field.settle(cell, cells == &placed.tails ? Known::safe : Known::mine);
        }
    }
    const Wide layouts = layouts_of(field, counter, budget);
    field.undo(mark);
    return layouts;
}

/// A chain in which this cell is a mine, and the chance of that.
std::pair<std::vector<Cell>, double> chain_at(Field& field, Cell cell, double risk, Wide layouts,
                                              Counter& counter, Budget& budget) {
    const Field::Mark mark = field.mark();
    field.settle(cell, Known::mine);
    const int mines_left = field.mines_left();
    // Pairs are counted by their shape, and anything longer has a second mine.
    Chain chain;
    if (field.propagate() && field.mines_left() < mines_left) {
        chain = find_chain(field, field.settled().subspan(mark.settled), budget);
        chain = chain.cells.size() > 2 ? std::move(chain) : Chain();
    }
    if (!chain.missing.empty()) {
        for (const Cell witness : chain.missing) {
            field.settle(witness, Known::mine);
        }
        risk = layouts_of(field, counter, budget) / layouts;
    }
    field.undo(mark);
    return {std::move(chain.cells), risk};
}

} // namespace

CoinFlips CoinFinder::find(Field& field, std::span<const Cell> unknown,
                           std::span<const double> risks, Wide layouts, Counter& counter,
                           Budget& budget) {
    CoinFlips flips{.share = std::vector<double>(risks.size())};
    // Two 50/50s may be in the same layouts, so only one by itself can make a risk unavoidable.
    std::vector<double> likeliest(risks.size());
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
                    likeliest[cell] = std::max(likeliest[cell], chance);
                }
            }
        }
        if (with_chains_ && field.touches_clue(first) && budget.spend(200)) {
            const auto [cells, chance] =
                chain_at(field, first, risks[first], layouts, counter, budget);
            for (const Cell cell : cells) {
                likeliest[cell] = std::max(likeliest[cell], chance);
            }
        }
    }
    for (const Cell cell : unknown) {
        flips.share[cell] = std::min(std::max(flips.share[cell], likeliest[cell]), risks[cell]);
        if (likeliest[cell] > risks[cell] * (1 - 1e-9)) {
            flips.unavoidable.push_back(cell);
        }
    }
    return flips;
}

} // namespace mines::solver
