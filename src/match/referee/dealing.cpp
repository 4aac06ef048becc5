#include "dealing.hpp"

#include "solver/deal/dealer.hpp"

namespace mines::match {

namespace {

bool leaves_work(const Deal& deal) {
    Game game(deal.layout->level(), false);
    game.lay(deal.layout);
    game.play({Verb::reveal, deal.start});
    return !game.is_over();
}

std::optional<Deal> deal_for_match(const Terms& terms, Seed seed) {
    const Level level = terms.level;
    const Rules rules{.level = level, .dealing = terms.dealing};
    // Each try has half the budget of the one before, so a hopeless level is refused within a
    // second.
    const std::int64_t steps =
        is_grade(terms.dealing) ? solver::steps_to_deal(rules) : solver::Budget::second / 5;
    constexpr int tries = 30;
    Random random(seed);
    const Position start = level.size.centre();
    for (int i = 0; i < tries && can_deal(level); ++i) {
        std::optional<Layout> layout =
            solver::deal_board(rules, start, random, solver::Budget(steps >> std::min(i, 6)));
        if (!layout) {
            break;
        }
        if (Deal deal{std::make_shared<const Layout>(std::move(*layout)), start};
            leaves_work(deal)) {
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
    if (start == starts.end() || !leaves_work({board.layout, *start})) {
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

} // namespace mines::match
