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

bool proves(const Field& field, Side greater, Side lesser, bool must_prove_safe) {
    return field.need(greater.clue) - field.need(lesser.clue) == Field::bits_in[greater.own] &&
           (lesser.own != 0 || (greater.own != 0 && !must_prove_safe));
}

} // namespace

std::optional<Pair> find_pair(const Field& field, Cell clue, bool must_prove_safe) {
    const unsigned around = field.unknown_mask(clue);
    for (const NeighbourTable::Overlap& overlap : field.overlaps(clue)) {
        const Side ours{clue, around & ~unsigned{overlap.ours}};
        const Cell other = clue + overlap.offset;
        // A cell that shares an unknown neighbour with us lies within the border.
        if (ours.own == around || !field.is_clue(other)) {
            continue;
        }
        const Side theirs{other, field.unknown_mask(other) & ~unsigned{overlap.theirs}};
        if (proves(field, ours, theirs, must_prove_safe)) {
            return Pair{clue, other, cells_in(field, ours), cells_in(field, theirs)};
        }
        if (proves(field, theirs, ours, must_prove_safe)) {
            return Pair{other, clue, cells_in(field, theirs), cells_in(field, ours)};
        }
    }
    return std::nullopt;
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
