#include "puzzle.hpp"

#include "library/solver/count/counter.hpp"
#include "library/solver/explain/deductions.hpp"

namespace mines::solver {
namespace {

bool is_never_flagged(Position /*at*/) {
    return false;
}

std::vector<Cell> settled_safe(const Field& field) {
    std::vector<Cell> cells;
    std::ranges::copy_if(field.settled(), std::back_inserter(cells),
                         [&](Cell cell) { return field.known(cell) == Known::safe; });
    return cells;
}

/// The safe cells that are the easiest to prove, and the pattern of each.
struct WayOn {
    std::vector<Cell> cells;
    std::vector<Pattern> patterns;
};

WayOn way_on(Field field, bool with_full_count) {
    Deductions deductions(std::move(field));
    while (settled_safe(deductions.field()).empty() && deductions.settle_simplest()) {
    }
    WayOn way{settled_safe(deductions.field())};
    for (const Cell cell : way.cells) {
        way.patterns.push_back(deductions.explain(cell, is_never_flagged).pattern);
    }
    if (!way.cells.empty() || !with_full_count) {
        return way;
    }

    Field counted = deductions.field();
    Counter counter;
    Budget budget;
    if (counter.count(counted, budget) && counter.settle_certain(counted)) {
        way.cells = settled_safe(counted);
    }
    for (const Cell cell : way.cells) {
        way.patterns.push_back(
            deductions.explain_counted(cell, false, is_never_flagged, budget).pattern);
    }
    return way;
}

bool takes(const WayOn& way, Pattern pattern) {
    if (way.patterns.empty()) {
        return false;
    }
    // A corner's further cells are chains, and the count may prove more than a chain does.
    return tier_of(pattern) == 4
               ? std::ranges::min(way.patterns) == pattern
               : std::ranges::count(way.patterns, pattern) == std::ssize(way.patterns);
}

/// Random boards seldom show these patterns, so their mines are planted. '*' is a mine, '.' is
/// safe, 'o' is the first reveal. Of 'a' and 'A' one is a mine, and so of 'b' and 'B'.
std::vector<std::string_view> planting_for(Pattern pattern, Random& random) {
    switch (pattern) {
    case Pattern::one_two_one: return {".*.*.", ".....", "..o.."};
    case Pattern::one_two_two_one: return {"..**..", "......", "..o...", "......"};
    case Pattern::corner:
        if (random.below(2) == 0) {
            return {".aA*", "...b", ".o.B", "...."};
        }
        return {"*aA.", "...b", ".o.B", "...*"};
    default: return {"o"};
    }
}

/// Gives the first reveal.
Position plant(MineMap& mines, const std::vector<std::string_view>& picture, Random& random) {
    const bool turns = random.below(2) == 0;
    const Position flips{random.below(2), random.below(2)};
    const Size own{static_cast<int>(picture[0].size()), static_cast<int>(picture.size())};
    const Size size = turns ? Size{own.height, own.width} : own;
    const Position corner{random.below(mines.size().height - size.height + 1),
                          random.below(mines.size().width - size.width + 1)};
    const std::string mine_signs{'*', "aA"[random.below(2)], "bB"[random.below(2)]};
    Position first;
    own.for_each([&](Position cell) {
        Position at = turns ? Position{cell.column, cell.row} : cell;
        at = {corner.row + (flips.row == 0 ? at.row : size.height - 1 - at.row),
              corner.column + (flips.column == 0 ? at.column : size.width - 1 - at.column)};
        const char wanted = picture[cell.row][cell.column];
        mines[at] = mine_signs.find(wanted) == std::string::npos ? 0 : 1;
        first = wanted == 'o' ? at : first;
    });
    mines.size().for_block(first, [&](Position at) { mines[at] = 0; });
    return first;
}

/// Plays one random board for as long as logic leads on.
std::optional<Recording> try_board(Pattern pattern, Random& random) {
    constexpr Size size{7, 7};
    MineMap mines = lay_mines({size, 9 + random.below(5)}, FirstClick::safe, {}, random);
    const Position first = plant(mines, planting_for(pattern, random), random);
    Recording recording = recording_of(Layout(mines));
    Game game = game_at_start(recording);
    const auto reveal = [&](Position at) {
        if (game.play({Verb::reveal, at})) {
            recording.log.push_back({.move = {Verb::reveal, at}});
        }
    };

    for (reveal(first); !game.is_over();) {
        if (tier_of(pattern) == 1) {
            return needs_pattern(game.view(), pattern) ? std::optional(recording) : std::nullopt;
        }
        Field field(game.view());
        field.propagate();
        WayOn way{settled_safe(field)};
        if (way.cells.empty()) {
            way = way_on(Field(game.view()), tier_of(pattern) == 4);
        }
        if (takes(way, pattern)) {
            return recording;
        }
        if (way.cells.empty()) {
            break;
        }
        std::ranges::for_each(way.cells, [&](Cell cell) { reveal(field.position_of(cell)); });
    }
    return std::nullopt;
}

} // namespace

bool needs_pattern(const PlayerView& view, Pattern pattern) {
    return pattern == Pattern::all_mines
               ? !plain_mines(view).empty()
               : takes(way_on(Field(view), tier_of(pattern) == 4), pattern);
}

Recording lay_puzzle(Pattern pattern, Random& random) {
    while (true) {
        if (std::optional<Recording> puzzle = try_board(pattern, random)) {
            return std::move(*puzzle);
        }
    }
}

std::vector<Position> plain_mines(const PlayerView& view) {
    Deductions deductions{Field(view)};
    deductions.settle_by_one_clue(Known::mine);
    std::vector<Position> mines;
    for (const Cell cell : deductions.field().settled()) {
        mines.push_back(deductions.field().position_of(cell));
    }
    return mines;
}

} // namespace mines::solver
