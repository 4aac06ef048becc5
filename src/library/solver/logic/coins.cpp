#include "coins.hpp"

#include <map>

namespace mines::solver {
namespace {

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

} // namespace

/// The pairs that begin at this cell, and then the square of four between two such pairs.
std::span<const Coin> Coins::of_class(const Field& field, Cell first) {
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

} // namespace mines::solver
