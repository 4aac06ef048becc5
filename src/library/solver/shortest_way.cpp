#include "shortest_way.hpp"

#include "mines/core/metrics.hpp"
#include "mines/core/random.hpp"

#include <utility>

namespace mines::solver {
namespace {

/// A choice of the numbers to chord, and what clearing the board then costs: a click for each
/// chord, for each mine beside one, for each isolated number that none opens, and for each group.
///
/// Chords that touch are one group, since each opens the next. An opening is a member that is
/// always chosen, so it joins the chords around it, or else is a group by itself.
class ChordPlan {
public:
    explicit ChordPlan(const Layout& layout) : cells_(layout.size().area()) {
        const Size size = layout.size();
        const Grid<int> openings = opening_labels(layout);
        size.for_each([&](Position at) {
            if (!layout.is_mine(at) && !layout.is_zero(at)) {
                numbers_.push_back(size.index_of(at));
                size.for_block(at, [&](Position beside) { link(layout, openings, at, beside); });
            }
        });
    }

    [[nodiscard]] std::span<const int> numbers() const { return numbers_; }
    [[nodiscard]] bool has(int number) const { return cells_[number].is_chosen; }
    /// Counted from a plan with no chord, which costs the board's 3BV.
    [[nodiscard]] int cost() const { return cost_; }

    /// Adds the number or drops it, unless that would cost more than `allowed` clicks.
    void try_turning(int number, int allowed) {
        Cell& cell = cells_[number];
        const int own = 1 + cell.clicks_with[cell.is_chosen ? 1 : 0];
        const int sign = cell.is_chosen ? -1 : 1;
        const auto change_with = [&](int groups) { return sign * (own + 1 - groups); };
        // Most tries fail even if the groups turn out well, and then those need not be counted.
        if (change_with(std::min(static_cast<int>(cell.chosen_links.size()),
                                 cell.is_chosen ? 1 : 4)) > allowed) {
            return;
        }
        if (const int change = change_with(groups_around(number)); change <= allowed) {
            cost_ += change;
            cell.is_chosen = !cell.is_chosen;
            std::ranges::for_each(cell.touches, [&](int one) { add_chords(cells_[one], sign); });
            for (const int one : cell.links) {
                std::vector<int>& chosen = cells_[one].chosen_links;
                cell.is_chosen ? chosen.push_back(number) : void(std::erase(chosen, number));
            }
        }
    }

private:
    struct Cell {
        std::vector<int> touches;    // The mines and the isolated numbers beside it.
        std::vector<int> touched_by; // The numbers that have it among those.
        std::vector<int> links;      // The numbers and openings beside it.
        std::vector<int> chosen_links;
        bool is_chosen = false;
        int clicks = 0; // The cost of the first chord beside it: a flag more, or a reveal less.
        int chords_beside = 0;
        // The sums of `clicks` over its touches that have no chord beside them, one, or more.
        // Most tries change nothing, so it is cheaper to keep these than to add them up each time.
        std::array<int, 3> clicks_with{};
        int mark = 0;
    };

    void add_chords(Cell& touched, int chords) {
        const int before = std::min(touched.chords_beside, 2);
        const int after = std::min(touched.chords_beside += chords, 2);
        for (const int number : touched.touched_by) {
            cells_[number].clicks_with[before] -= touched.clicks;
            cells_[number].clicks_with[after] += touched.clicks;
        }
    }

    void link(const Layout& layout, const Grid<int>& openings, Position at, Position beside) {
        const int own = layout.size().index_of(at);
        const int other = layout.size().index_of(beside);
        Cell& cell = cells_[own];
        if (layout.is_mine(beside) || is_isolated(layout, beside)) {
            cell.touches.push_back(other);
            cells_[other].touched_by.push_back(own);
            cells_[other].clicks = layout.is_mine(beside) ? 1 : -1;
            cell.clicks_with[0] += cells_[other].clicks;
        }
        if (!layout.is_zero(beside)) {
            cell.links.insert(cell.links.end(), layout.is_mine(beside) || other == own ? 0 : 1,
                              other);
        } else if (const int opening = openings[beside];
                   std::ranges::count(cell.links, opening) == 0) {
            cell.links.push_back(opening);
            cell.chosen_links.push_back(opening);
        }
    }

    /// How many groups the number's chosen neighbours make without it.
    int groups_around(int number) {
        const int to_reach = ++marks_;
        const int reached = ++marks_;
        const std::vector<int>& starts = cells_[number].chosen_links;
        auto left = std::ssize(starts);
        int groups = 0;
        const auto reach = [&](int index) {
            if (Cell& cell = cells_[index]; cell.mark != reached) {
                left -= std::exchange(cell.mark, reached) == to_reach ? 1 : 0;
                queue_.push_back(index);
            }
        };
        cells_[number].mark = reached;
        std::ranges::for_each(starts, [&](int one) { cells_[one].mark = to_reach; });
        for (const int start : starts) {
            queue_.clear();
            reach(start);
            groups += queue_.empty() ? 0 : 1;
            for (std::size_t next = 0; next < queue_.size() && left > 0; ++next) {
                std::ranges::for_each(cells_[queue_[next]].chosen_links, reach);
            }
        }
        return groups;
    }

    std::vector<Cell> cells_;
    std::vector<int> numbers_;
    std::vector<int> queue_;
    int marks_ = 0;
    int cost_ = 0;
};

/// Simulated annealing. It uses whole numbers only, so that every platform finds the same way.
std::vector<Position> best_chords(const Layout& layout, const Budget& budget) {
    constexpr std::int64_t steps_a_try = 12;
    constexpr std::int64_t enough_sweeps = 5000;
    ChordPlan plan(layout);
    const std::int64_t sweeps =
        std::min(enough_sweeps, budget.left() / (1 + steps_a_try * std::ssize(plan.numbers())));
    Random random(0);
    std::vector<Position> best;
    int best_cost = 0;
    for (std::int64_t sweep = 0; sweep < sweeps && !budget.is_stopped(); ++sweep) {
        // The odds against accepting one more click rise from 20 to 1,000.
        const auto odds =
            static_cast<int>(20 + 980 * sweep * sweep * sweep / sweeps / sweeps / sweeps);
        for (const int number : plan.numbers()) {
            const int draw = random.below(odds * odds);
            plan.try_turning(number, (draw < odds ? 1 : 0) + (draw == 0 ? 1 : 0));
        }
        if (plan.cost() < best_cost) {
            best_cost = plan.cost();
            best.clear();
            for (const int number : plan.numbers()) {
                best.insert(best.end(), plan.has(number) ? 1 : 0,
                            layout.size().position_of(number));
            }
        }
    }
    return best;
}

/// Takes the nearest cell each time, so that the way is easy to follow.
std::vector<Move> moves_with(const Layout& layout, const std::vector<Position>& chords) {
    Game game(layout.level(), false);
    game.lay(std::make_shared<const Layout>(layout));
    const auto is_safe = [&](Position at) { return !layout.is_mine(at); };
    const auto is_open = [&](Position at) { return game.view().is_open(at); };
    std::vector<Move> moves;
    const auto play = [&](Verb verb, Position at) {
        game.play(moves.emplace_back(Move{verb, at}));
    };
    const auto take_nearest = [&](std::vector<Position>& cells) {
        const Position last = moves.empty() ? Position{} : moves.back().at;
        const auto nearest = std::ranges::min_element(
            cells, {}, [&](Position at) { return std::pair(!is_open(at), distance(at, last)); });
        const Position at = *nearest;
        cells.erase(nearest);
        return at;
    };
    for (std::vector<Position> left = chords; !left.empty();) {
        const Position number = take_nearest(left);
        if (!is_open(number)) {
            play(Verb::reveal, number);
        }
        if (const Neighbours around = game.unflagged_around(number);
            std::ranges::any_of(around, is_safe)) {
            for (const Position at : around) {
                is_safe(at) ? void() : play(Verb::flag, at);
            }
            play(Verb::chord, number);
        }
    }
    layout.size().for_each([&](Position at) {
        if (!is_open(at) && (layout.is_zero(at) || is_isolated(layout, at))) {
            play(Verb::reveal, at);
        }
    });
    return moves;
}

} // namespace

std::vector<Move> shortest_way(const Layout& layout, Budget budget) {
    return layout.size().area() > most_cells_for_shortest_way
               ? std::vector<Move>()
               : moves_with(layout, best_chords(layout, budget));
}

} // namespace mines::solver
