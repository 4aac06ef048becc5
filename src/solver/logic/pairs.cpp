#include "pairs.hpp"

namespace mines::solver {
namespace {

constexpr std::array<Position, 8> steps_around{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// For a clue up to two rows and columns away: which of our neighbours it does not touch.
constexpr auto beyond_reach = [] {
    std::array<std::array<unsigned, 5>, 5> masks{};
    for (int row = -2; row <= 2; ++row) {
        for (int column = -2; column <= 2; ++column) {
            for (int direction = 0; direction < 8; ++direction) {
                const bool beyond = distance(steps_around[direction], {row, column}) > 2;
                masks[row + 2][column + 2] |= beyond ? 1U << direction : 0;
            }
        }
    }
    return masks;
}();

struct Side {
    Cell clue;
    unsigned own; // The unknown neighbours that the other clue does not touch.
};

Links cells_in(const Field& field, Side side) {
    Links cells;
    for (unsigned mask = side.own; mask != 0; mask &= mask - 1) {
        cells.add(side.clue + field.offsets()[std::countr_zero(mask)]);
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
    for (int row = -2; row <= 2; ++row) {
        for (int column = -2; column <= 2; ++column) {
            const Side ours{clue, around & beyond_reach[row + 2][column + 2]};
            const Cell other = clue + row * field.stride() + column;
            // A cell that shares an unknown neighbour with us lies within the border.
            if (ours.own == around || other == clue || !field.is_clue(other)) {
                continue;
            }
            const Side theirs{other, field.unknown_mask(other) & beyond_reach[2 - row][2 - column]};
            if (proves(field, ours, theirs, must_prove_safe)) {
                return Pair{clue, other, cells_in(field, ours), cells_in(field, theirs)};
            }
            if (proves(field, theirs, ours, must_prove_safe)) {
                return Pair{other, clue, cells_in(field, theirs), cells_in(field, ours)};
            }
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
