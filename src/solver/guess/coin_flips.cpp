#include "coin_flips.hpp"

namespace mines::solver {
namespace {

/// Offsets from its top left cell. Its mines are on `heads` or on `tails`.
struct Shape {
    std::vector<Position> heads;
    std::vector<Position> tails;
    std::vector<Position> witnesses; // The cells that would show a different number.
};

std::array<Shape, 3> coin_shapes() {
    return {{
        {{{0, 0}}, {{0, 1}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
        {{{0, 0}}, {{1, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
        {{{0, 0}, {1, 1}}, {{0, 1}, {1, 0}}, {{-1, -1}, {-1, 2}, {2, -1}, {2, 2}}},
    }};
}

struct Placed {
    Links heads;
    Links tails;
    Links missing; // Witnesses that are not yet known to be mines.
};

std::optional<Placed> place(const Field& field, const Shape& shape, Position corner) {
    Placed placed;
    const auto cell_at = [&](Position offset) {
        return field.cell_of({corner.row + offset.row, corner.column + offset.column});
    };
    for (const auto& [offsets, cells] :
         {std::pair{&shape.heads, &placed.heads}, {&shape.tails, &placed.tails}}) {
        for (const Position offset : *offsets) {
            if (!field.is_unknown(cell_at(offset))) {
                return std::nullopt;
            }
            cells->add(cell_at(offset));
        }
    }
    constexpr int most_missing = 2; // With more, it is too unlikely to be worth counting.
    for (const Position offset : shape.witnesses) {
        const Cell cell = cell_at(offset);
        if (field.is_unknown(cell)) {
            placed.missing.add(cell);
        }
        if (placed.missing.size() > most_missing ||
            (field.known(cell) == Known::safe &&
             field.size().contains({corner.row + offset.row, corner.column + offset.column}))) {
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

CoinFlips find_coin_flips(Field& field, std::span<const Cell> unknown,
                          std::span<const double> risks, Wide layouts, Counter& counter,
                          Budget& budget) {
    CoinFlips flips{.share = std::vector<double>(risks.size())};
    const std::array<Shape, 3> shapes = coin_shapes();
    for (const Cell corner : unknown) {
        // In open ground a shape misses far too many witnesses.
        if (field.unknown_around(corner) == 8 &&
            field.unknown_around(corner + field.stride() + 1) == 8) {
            continue;
        }
        for (const Shape& shape : shapes) {
            const std::optional<Placed> placed = place(field, shape, field.position_of(corner));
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
