#include "neighbour_table.hpp"

#include <cstring>

namespace mines {
namespace {

Position after_step(Position at, Position step) {
    return {at.row + step.row, at.column + step.column};
}

} // namespace

NeighbourTable::NeighbourTable(Size size) : size_(size), degree_(size.steps_from(0).size()) {
    // The first three and the last two of the rows and columns meet every class.
    const auto samples = [](int length) { return std::array{0, 1, 2, length - 2, length - 1}; };
    classes_.resize(std::max(class_of({1, 0}), class_of({size.height - 1, size.width - 1})) + 1);
    for (const int row : samples(size.height)) {
        for (const int column : samples(size.width)) {
            if (CellClass& met = classes_[class_of({row, column})]; met.overlap_count == 0) {
                met = class_around({row, column});
            }
        }
    }
}

/// Two cells have a neighbour in common wherever two steps lead from one to the other.
NeighbourTable::CellClass NeighbourTable::class_around(Position at) const {
    constexpr Size two_steps{5, 5};
    const Size size = size_;
    const auto offset_of = [&](Position step) {
        return cell_of(size.wrapped(after_step(at, step))) - cell_of(at);
    };
    const std::array steps{size.steps_from(at.row), size.steps_from(at.row + 1)}; // Rows alternate.

    CellClass found;
    std::array<std::array<unsigned, 2>, two_steps.area()> common{};
    int ours = 0;
    for (const Position step : steps[0]) {
        found.offsets[ours] = offset_of(step);
        unsigned theirs = 1U << degree_;
        for (const Position onward : steps[step.row == 0 ? 0 : 1]) {
            const Position both = size.step_between({}, after_step(step, onward));
            auto& bits = common[two_steps.index_of(after_step(two_steps.centre(), both))];
            bits = {bits[0] | 1U << ours, bits[1] | (theirs >>= 1)};
        }
        ++ours;
    }
    two_steps.for_each([&](Position place) {
        const auto [our_bits, their_bits] = common[two_steps.index_of(place)];
        if (our_bits != 0 && place != two_steps.centre()) {
            found.overlaps[found.overlap_count++] = {offset_of({place.row - 2, place.column - 2}),
                                                     static_cast<std::uint8_t>(our_bits),
                                                     static_cast<std::uint8_t>(their_bits)};
        }
    });
    return found;
}

/// Handles eight cells of one class at a time, as the bytes of a 64-bit word.
std::vector<std::uint8_t> NeighbourTable::marked_neighbours(std::vector<std::uint8_t> marks) const {
    constexpr int lanes = sizeof(std::uint64_t);
    marks.resize(cell_count() + lanes);
    std::vector<std::uint8_t> masks(marks.size());
    for (int row = 0; row < size_.height; ++row) {
        for (int column = 0; column < size_.width;) {
            const int cell = cell_of({row, column});
            const int cell_class = class_of({row, column});
            std::uint64_t word = 0;
            int bit = 0;
            for (const int offset : offsets(cell_class)) {
                std::uint64_t neighbours = 0;
                std::memcpy(&neighbours, &marks[cell + offset], lanes);
                word |= neighbours << bit++;
            }
            std::memcpy(&masks[cell], &word, lanes);
            column += class_of({row, column + lanes - 1}) == cell_class ? lanes : 1;
        }
    }
    return masks;
}

} // namespace mines
