#include "mines/core/deal.hpp"

namespace mines {

std::string_view name_of(FirstClick rule) {
    return rule == FirstClick::opening ? "opening" : "safe";
}

std::optional<FirstClick> first_click_named(std::string_view name) {
    for (const FirstClick rule : {FirstClick::opening, FirstClick::safe}) {
        if (name_of(rule) == name) {
            return rule;
        }
    }
    return std::nullopt;
}

std::optional<Dealing> dealing_named(std::string_view name) {
    const auto* const row = std::ranges::find(all_dealings, name, &DealingRules::name);
    return row == all_dealings.end()
               ? std::nullopt
               : std::optional(static_cast<Dealing>(row - all_dealings.begin()));
}

std::optional<Dealing> grade_named(std::string_view name) {
    const std::optional<Dealing> dealing = dealing_named(name);
    return dealing && is_grade(*dealing) ? dealing : std::nullopt;
}

std::vector<Position> spared_cells(Level level, FirstClick rule, Position first) {
    std::vector<Position> block;
    block.reserve(9);
    level.size.for_block(first, [&](Position cell) { block.push_back(cell); });
    std::ranges::sort(block); // On a wrapped board, the cells come out of order.
    const bool has_room = level.mines <= level.size.area() - std::ssize(block);
    return rule == FirstClick::opening && has_room ? block : std::vector{first};
}

MineMap lay_mines(Level level, FirstClick rule, Position first, Random& random) {
    const std::vector<Position> spared = spared_cells(level, rule, first);
    const int allowed = level.size.area() - static_cast<int>(spared.size());
    MineMap mines(level.size);
    const std::span<std::uint8_t> cells = mines.values();

    // Floyd's sampling: a cell drawn twice gives way to the newest candidate, so nothing is
    // redrawn.
    for (int newest = allowed - level.mines; newest < allowed; ++newest) {
        const int drawn = random.below(newest + 1);
        cells[cells[drawn] == 0 ? drawn : newest] = 1;
    }

    // The last cells were kept clear. Trading them for the spared ones keeps the draw uniform.
    int clear = allowed;
    for (const Position cell : spared) {
        std::swap(mines[cell], cells[clear++]);
    }
    return mines;
}

} // namespace mines
