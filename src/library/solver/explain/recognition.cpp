#include "recognition.hpp"

namespace mines::solver {
namespace {

Position step_from(const Field& field, Cell from, Cell to) {
    return field.size().step_between(field.position_of(from), field.position_of(to));
}

/// The step from one clue to the other, if they are squares side by side.
std::optional<Position> axis_of(const Field& field, Cell from, Cell to) {
    const Position step = step_from(field, from, to);
    return field.size().shape != Shape::hex && distance({}, step) == 1 ? std::optional(step)
                                                                       : std::nullopt;
}

/// A bit for each of the places where the clue has unknown cells: one side of the axis, on it, and
/// the other side.
unsigned sides_of(const Field& field, Cell clue, Position axis) {
    unsigned sides = 0;
    field.for_unknown_around(clue, [&](Cell cell) {
        const Position step = step_from(field, clue, cell);
        sides |= 1U << (1 + step.row * axis.column + step.column * axis.row);
    });
    return sides;
}

constexpr unsigned both_sides = 0b101;

/// Follows a 1 and a 2 along a flat edge, through at most one more 2, to another 1.
std::optional<Links> flat_run(const Field& field, const Pair& pair, Position axis) {
    const unsigned side = sides_of(field, pair.greater, axis);
    if (field.need(pair.lesser) != 1 || field.need(pair.greater) != 2 ||
        !std::has_single_bit(side) || sides_of(field, pair.lesser, axis) != side) {
        return std::nullopt;
    }
    Links run;
    run.add(pair.greater);
    run.add(pair.lesser);
    for (Position at = field.position_of(pair.greater); run.size() < 4;) {
        at = field.size().beside(at, axis);
        const Cell clue = field.cell_of(at);
        if (!field.is_active(clue) || sides_of(field, clue, axis) != side || clue == pair.lesser) {
            break;
        }
        run.add(clue);
        if (field.need(clue) != 2) {
            return field.need(clue) == 1 ? std::optional(run) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

NamedPair recognise(const Field& field, const Pair& pair) {
    const std::optional<Position> axis = axis_of(field, pair.lesser, pair.greater);
    const bool need_the_same = pair.mines.size() == 0;
    NamedPair named{need_the_same ? Pattern::one_one : Pattern::one_two};
    if (const std::optional<Links> run = axis ? flat_run(field, pair, *axis) : std::nullopt) {
        named = {run->size() == 3 ? Pattern::one_two_one : Pattern::one_two_two_one, *run};
    } else {
        named.clues.add(pair.greater);
        named.clues.add(pair.lesser);
    }

    if (field.unknown_around(pair.greater) - pair.mines.size() == 3) {
        named.pattern = Pattern::triangle;
    } else if (need_the_same && axis && sides_of(field, pair.greater, *axis) == both_sides) {
        named.pattern = Pattern::hole;
    } else if (std::ranges::any_of(named.clues,
                                   [&](Cell clue) { return field.mines_around(clue) > 0; })) {
        named.pattern = Pattern::reduction;
    }
    return named;
}

Pattern recognise(const Field& field, std::span<const Cell> clues) {
    for (std::size_t i = 0; clues.size() == 3 && i < 3; ++i) {
        const std::array ends{clues[(i + 1) % 3], clues[(i + 2) % 3]};
        const auto one = axis_of(field, clues[i], ends[0]);
        const auto other = axis_of(field, clues[i], ends[1]);
        const std::array needs{field.need(ends[0]), field.need(clues[i]), field.need(ends[1])};
        if (one && other && distance(*one, *other) == 2 &&
            (needs == std::array{1, 3, 1} || needs == std::array{2, 2, 2})) {
            return Pattern::corner;
        }
    }
    return Pattern::chain;
}

} // namespace mines::solver
