#include "notes.hpp"

#include "scales.hpp"

namespace mines::solver {
namespace {

constexpr float too_unlikely = 0.005F;

} // namespace

void Notes::take(const Field& field, const Counter& counted) {
    notes_.assign(field.cell_count(), {.risk = static_cast<float>(counted.rest_risk())});
    lone_.clear();
    for (const Group& group : counted.groups()) {
        if (!field.is_unknown(*group.cells.begin())) {
            continue;
        }
        if (group.cells.size() == 1) {
            lone_.push_back(*group.cells.begin());
        }
        for (const Cell cell : group.cells) {
            notes_[cell].risk = static_cast<float>(group.risk);
            notes_[cell].twins = static_cast<std::uint8_t>(group.cells.size());
            field.for_unknown_around(cell, [&](Cell next) { ++notes_[next].frontier_around; });
        }
    }
    find_links();
}

void Notes::find_links() {
    constexpr int most = 4;
    for (const Cell cell : lone_) {
        CellNote& note = notes_[cell];
        int alike = -1;
        int opposite = 0;
        for (const Cell other : lone_) {
            alike += are_equal(notes_[other].risk, note.risk) ? 1 : 0;
            opposite += are_equal(notes_[other].risk, 1 - note.risk) ? 1 : 0;
        }
        if (note.risk == 0.5F) { // The two kinds cannot be told apart.
            opposite = (alike + 1) / 2;
            alike /= 2;
        }
        note.alike = static_cast<std::uint8_t>(std::min(alike, most));
        note.opposite = static_cast<std::uint8_t>(std::min(opposite, most));
    }
}

float Notes::weigh_coins(const Field& field, Cell first) {
    const auto is_plain = [&](Cell cell) {
        return notes_[cell].frontier_around + notes_[cell].twins + field.mines_around(cell) == 0 &&
               field.unknown_around(cell) > 3;
    };
    float sum = 0;
    for (const Coin& coin : coins_.at(field, first)) {
        if (is_plain(first) && is_plain(first + *coin.tails.begin())) {
            continue;
        }
        const float sealed = chance_of_seal(field, coin, first);
        if (sealed < too_unlikely) {
            continue;
        }
        const float chance = sealed * chance_of_shape(field, coin, first);
        sum += chance;
        for (const Links* side : {&coin.heads, &coin.tails}) {
            std::ranges::for_each(*side,
                                  [&](int offset) { notes_[first + offset].coins += chance; });
        }
        for (const int offset : coin.witnesses) {
            notes_[first + offset].witnessed_coins += chance;
        }
    }
    return sum;
}

/// Returns the chance that every witness is a mine, so that none will ever show a number.
float Notes::chance_of_seal(const Field& field, const Coin& coin, Cell first) const {
    const auto is_unknown = [&](int offset) { return field.is_unknown(first + offset); };
    if (!std::ranges::all_of(coin.tails, is_unknown) ||
        !std::ranges::all_of(coin.heads, is_unknown)) {
        return 0;
    }
    float chance = 1;
    for (const int offset : coin.witnesses) {
        const Cell cell = first + offset;
        if (field.is_unknown(cell)) {
            chance *= notes_[cell].risk;
        } else if (field.known(cell) == Known::safe && !field.is_border(cell)) {
            return 0;
        }
    }
    return chance;
}

/// Returns the chance that the coin's mines lie as heads or as tails.
float Notes::chance_of_shape(const Field& field, const Coin& coin, Cell first) const {
    if (coin.heads.size() == 1) {
        return chance_of_one_in_two(field, first);
    }
    float least = 1;
    float heads = 1;
    bool by_clue = false;
    for (const Links* side : {&coin.heads, &coin.tails}) {
        for (const int offset : *side) {
            const CellNote& note = notes_[first + offset];
            least = std::min(least, chance_of_one_in_two(field, first + offset));
            heads *= side == &coin.heads ? note.risk : 1 - note.risk;
            by_clue = by_clue || note.twins > 0;
        }
    }
    return by_clue ? least * least * least : 2 * heads;
}

/// Returns the chance that exactly one of this cell and a twin is a mine.
float Notes::chance_of_one_in_two(const Field& field, Cell cell) const {
    const float risk = notes_[cell].risk;
    for (const int offset : field.offsets(cell)) {
        const Cell clue = cell + offset;
        if (field.is_clue(clue) && field.need(clue) == 1) {
            return 2 * risk;
        }
        if (field.is_clue(clue) && field.need(clue) == field.unknown_around(clue) - 1) {
            return 2 * (1 - risk);
        }
    }
    return (notes_[cell].twins > 0 ? 2.5F : 2) * risk * (1 - risk);
}

} // namespace mines::solver
