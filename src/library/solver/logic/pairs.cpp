#include "pairs.hpp"

namespace mines::solver {
namespace {

struct Side {
    Cell clue;
    unsigned own; // The unknown neighbours that the other clue does not touch.
};

Links cells_in(const Field& field, Side side) {
    Links cells;
    for (unsigned mask = side.own; mask != 0; mask &= mask - 1) {
        cells.add(side.clue + field.offsets(side.clue)[std::countr_zero(mask)]);
    }
    return cells;
}

bool proves(const Field& field, Side greater, Side lesser) {
    return field.need(greater.clue) - field.need(lesser.clue) == Field::bits_in[greater.own] &&
           (lesser.own != 0 || greater.own != 0);
}

Pair pair_of(const Field& field, Side greater, Side lesser) {
    return {greater.clue, lesser.clue, cells_in(field, greater), cells_in(field, lesser)};
}

/// Calls `visit(ours, theirs)` for each clue that shares an unknown cell, until it gives true.
template <class Visit>
void for_overlapping_clues(const Field& field, Cell clue, Visit visit) {
    const unsigned around = field.unknown_mask(clue);
    for (const NeighbourTable::Overlap& overlap : field.overlaps(clue)) {
        const Side ours{clue, around & ~unsigned{overlap.ours}};
        const Cell other = clue + overlap.offset;
        // A cell that shares an unknown neighbour with us lies within the border.
        if (ours.own != around && field.is_clue(other) &&
            visit(ours, Side{other, field.unknown_mask(other) & ~unsigned{overlap.theirs}})) {
            return;
        }
    }
}

std::optional<Pair> find_pair(const Field& field, Cell clue) {
    std::optional<Pair> pair;
    for_overlapping_clues(field, clue, [&](Side ours, Side theirs) {
        if (proves(field, ours, theirs)) {
            pair = pair_of(field, ours, theirs);
        } else if (proves(field, theirs, ours)) {
            pair = pair_of(field, theirs, ours);
        }
        return pair.has_value();
    });
    return pair;
}

} // namespace

std::vector<Pair> pairs_led_by(const Field& field, Cell clue) {
    std::vector<Pair> pairs;
    for_overlapping_clues(field, clue, [&](Side ours, Side theirs) {
        if (proves(field, ours, theirs)) {
            pairs.push_back(pair_of(field, ours, theirs));
        }
        return false;
    });
    return pairs;
}

void settle_by_pair(Field& field, Cell clue) {
    if (const std::optional<Pair> pair = find_pair(field, clue)) {
        for (const Cell cell : pair->mines) {
            field.settle(cell, Known::mine);
        }
        for (const Cell cell : pair->safe) {
            field.settle(cell, Known::safe);
        }
    }
}

} // namespace mines::solver
