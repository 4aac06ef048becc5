#include "dealing.hpp"

#include "library/solver/deal/dealer.hpp"

namespace mines::together {

namespace {

int cells_opened_by(const Deal& deal) {
    Game game(deal.layout->level(), false);
    game.lay(deal.layout);
    game.play({Verb::reveal, deal.start});
    return game.cells_opened();
}

int safe_cells_of(Level level) {
    return level.size.area() - level.mines;
}

std::optional<Deal> deal_for_match(const Terms& terms, Seed seed) {
    const Level level = terms.level;
    const Rules rules{.level = level, .dealing = terms.dealing};
    // A custom level may be hopeless. There each try has half the budget of the one before, so it
    // is refused within a second. On Beginner, only a few boards in a hundred open so little.
    const bool is_custom = !is_standard(level);
    const int largest_opening = is_custom ? safe_cells_of(level) - 1 : safe_cells_of(level) / 3;
    const std::int64_t steps =
        is_grade(terms.dealing) ? solver::steps_to_deal(rules) : solver::Budget::second / 5;
    const int tries = is_custom ? 30 : 5000;
    Random random(seed);
    const Position start = level.size.centre();
    for (int i = 0; i < tries && can_deal(level); ++i) {
        std::optional<Layout> layout = solver::deal_board(
            rules, start, random, solver::Budget(steps >> (is_custom ? std::min(i, 6) : 0)));
        if (!layout) {
            break;
        }
        if (Deal deal{std::make_shared<const Layout>(std::move(*layout)), start};
            cells_opened_by(deal) <= largest_opening) {
            return deal;
        }
    }
    return std::nullopt;
}

/// From its own starting cell, or else from its first zero or its first safe cell.
std::optional<Deal> deal_of(const Recording& board) {
    const Layout& layout = *board.layout;
    std::vector<Position> starts;
    if (board.rules.start) {
        starts.push_back(*board.rules.start);
    }
    for (const bool needs_zero : {true, false}) {
        layout.size().for_each([&](Position at) {
            if (!needs_zero || layout.is_zero(at)) {
                starts.push_back(at);
            }
        });
    }
    const auto start =
        std::ranges::find_if(starts, [&](Position at) { return !layout.is_mine(at); });
    if (start == starts.end() ||
        cells_opened_by({board.layout, *start}) == safe_cells_of(layout.level())) {
        return std::nullopt;
    }
    return Deal{board.layout, *start};
}

} // namespace

void deal_aside(const LobbyConfig& config, const Terms& terms, Instant now,
                std::function<void(std::optional<Deal>, Instant)> done) {
    config.run_aside(
        [board = config.board, terms, seed = config.board ? 0 : config.entropy(),
         done = std::move(done)]() -> Completion {
            return [done, deal = board ? deal_of(*board) : deal_for_match(terms, seed)](
                       Instant dealt_at) { done(deal, dealt_at); };
        },
        now);
}

} // namespace mines::together
