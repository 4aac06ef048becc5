#include "coin_flips.hpp"

#include <map>

namespace mines::solver {
namespace {

using Coin = CoinFinder::Coin;

/// As many as two cells side by side have. With more, a 50/50 is too rare to look for.
constexpr int most_witnesses = 6;

Links links_of(std::initializer_list<int> offsets) {
    Links links;
    std::ranges::for_each(offsets, [&](int offset) { links.add(offset); });
    return links;
}

/// Adds the coin unless it has too many witnesses.
void add_coin(std::vector<Coin>& coins, const Field& field, Cell first, Coin coin) {
    std::map<int, int> difference; // In each cell's number, from heads to tails.
    for (const Links* side : {&coin.heads, &coin.tails}) {
        for (const int member : *side) {
            for (const int offset : field.offsets(first + member)) {
                difference[member + offset] += side == &coin.heads ? 1 : -1;
            }
        }
    }
    for (const Links* side : {&coin.heads, &coin.tails}) {
        std::ranges::for_each(*side, [&](int member) { difference.erase(member); });
    }
    std::erase_if(difference, [](const auto& cell) { return cell.second == 0; });
    if (std::ssize(difference) <= most_witnesses) {
        std::ranges::for_each(difference,
                              [&](const auto& cell) { coin.witnesses.add(cell.first); });
        coins.push_back(coin);
    }
}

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

bool is_in_open_ground(const Field& field, Cell cell) {
    return field.unknown_around(cell) == std::ssize(field.offsets(cell));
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

/// The pairs that begin at this cell, and then the square of four between two such pairs.
const std::vector<Coin>& CoinFinder::coins_at(const Field& field, Cell first) {
    coins_.resize(field.class_count());
    std::vector<Coin>& coins = coins_[field.class_of(first)];
    if (!coins.empty()) {
        return coins;
    }
    const std::span<const int> onward =
        field.offsets(first).subspan(field.offsets(first).size() / 2);
    for (const int offset : onward) {
        add_coin(coins, field, first, {links_of({0}), links_of({offset})});
    }
    if (coins.size() == 2) {
        const Links tails = links_of({*coins[0].tails.begin(), *coins[1].tails.begin()});
        add_coin(coins, field, first, {links_of({0, onward.back()}), tails});
    }
    return coins;
}

CoinFlips CoinFinder::find(Field& field, std::span<const Cell> unknown,
                           std::span<const double> risks, Wide layouts, Counter& counter,
                           Budget& budget) {
    CoinFlips flips{.share = std::vector<double>(risks.size())};
    for (const Cell first : unknown) {
        // There a coin misses far too many witnesses.
        if (is_in_open_ground(field, first) &&
            is_in_open_ground(field, first + field.offsets(first).back())) {
            continue;
        }
        for (const Coin& coin : coins_at(field, first)) {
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
