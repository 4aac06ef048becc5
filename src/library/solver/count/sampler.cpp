#include "sampler.hpp"

#include <utility>

namespace mines::solver {

/// One cell after another is made a mine with its exact chance, given those before it.
bool draw_layout(Field field, Counter& counter, Random& random, Budget& budget,
                 std::span<std::uint8_t> mines) {
    while (true) {
        if (!field.propagate() || !counter.count(field, budget) || !counter.is_exact()) {
            return false;
        }
        if (counter.groups().empty()) {
            break;
        }
        const Group& group = counter.groups().front();
        field.settle(*group.cells.begin(),
                     draw_fraction(random) < group.risk ? Known::mine : Known::safe);
    }
    for (const Cell cell : field.settled()) {
        mines[cell] = field.known(cell) == Known::mine ? 1 : 0;
    }
    const std::vector<Cell> rest = field.unknown_cells();
    auto surplus = std::ranges::count_if(rest, [&](Cell cell) { return mines[cell] != 0; }) -
                   field.mines_left();
    while (surplus != 0) {
        std::uint8_t& mine = mines[rest[random.below(static_cast<int>(rest.size()))]];
        const std::uint8_t wanted = surplus < 0 ? 1 : 0;
        surplus += wanted - std::exchange(mine, wanted);
    }
    return true;
}

} // namespace mines::solver
