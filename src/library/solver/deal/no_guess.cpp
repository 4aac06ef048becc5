#include "mines/solver/no_guess.hpp"

#include "grader.hpp"
#include "repair.hpp"

namespace mines::solver {
namespace {

/// How many plain draws are worth trying before mines are moved.
int plain_draws(Level level) {
    if (is_standard(level)) {
        return std::numeric_limits<int>::max();
    }
    const int area = level.size.area();
    const bool is_sparse =
        area <= 1000 ? 100 * level.mines <= 22 * area : 100 * level.mines <= 12 * area;
    return is_sparse ? std::min(100, 50'000 / area) : 0;
}

class NoGuessSearch {
public:
    NoGuessSearch(Level level, FirstClick rule, Position first, Random& random, Budget& budget)
        : level_(level), rule_(rule), first_(first), random_(random), budget_(budget),
          grader_(level, first) {}

    /// Any board that needs no guess, and is no deeper than this. It leaves the `reserve` of steps.
    std::optional<MineMap> draw(int deepest, std::int64_t reserve) {
        // Here a repair has little room, and the count of mines proves much.
        constexpr int small_board = 64;
        const int plain = plain_draws(level_);
        for (int draw = 0; pay_for_a_try() && budget_.left() >= reserve; ++draw) {
            if (draw < plain || level_.size.area() <= small_board) {
                MineMap mines = lay_mines(level_, rule_, first_, random_);
                if (grader_.depth_of(mines, deepest, budget_)) {
                    return mines;
                }
            }
            if (draw >= plain) {
                if (auto mines = lay_and_repair(level_, first_, deepest > 0, random_, budget_)) {
                    was_repaired_ = true;
                    return mines;
                }
            }
        }
        return std::nullopt;
    }

    /// Moves mines at random, and keeps each change that leaves the board no shallower. No shape is
    /// planted, so the board stays as random as its depth allows.
    std::optional<MineMap> deepen(MineMap mines, Depths wanted) {
        const std::vector<Position> spared = spared_cells(level_, rule_, first_);
        // A repair leaves its mines in clumps, which a longer walk wears down.
        constexpr std::int64_t most_steps_to_mix = 20'000'000;
        const std::int64_t mixed_at = budget_.left() - most_steps_to_mix;
        int moves_to_mix = was_repaired_ ? 3 * level_.mines : 0;
        int depth = -1;
        int moves = 1;
        for (MineMap tried = mines; pay_for_a_try(); move_mines(tried = mines, moves, spared)) {
            const std::optional<int> found = grader_.depth_of(tried, wanted.most, budget_);
            const bool is_kept =
                found && *found >= std::min(depth, wanted.least) && grader_.is_exact();
            if (is_kept) {
                mines = tried;
                depth = *found;
                moves_to_mix -= moves;
            }
            if (depth >= wanted.least && (moves_to_mix <= 0 || budget_.left() < mixed_at)) {
                return mines;
            }
            // Doubling and halving settles on a size at which about half the changes are kept.
            moves = std::min(is_kept ? 2 * moves : (moves + 1) / 2, level_.mines);
        }
        return std::nullopt;
    }

private:
    bool pay_for_a_try() { return budget_.spend(2000 + 15 * level_.size.area()); }

    /// A move onto another mine, or onto a spared cell, is left unmade.
    void move_mines(MineMap& mines, int moves, std::span<const Position> spared) {
        std::vector<int> places;
        for (int cell = 0; cell < level_.size.area(); ++cell) {
            if (mines.values()[cell] != 0) {
                places.push_back(cell);
            }
        }
        for (budget_.spend(30 * moves); moves > 0; --moves) {
            const int from = places[random_.below(level_.mines)];
            const Position to = level_.size.position_of(random_.below(level_.size.area()));
            if (std::ranges::count(spared, to) == 0) {
                std::swap(mines.values()[from], mines[to]);
            }
        }
    }

    Level level_;
    FirstClick rule_;
    Position first_;
    Random& random_;
    Budget& budget_;
    Grader grader_;
    bool was_repaired_ = false;
};

} // namespace

std::optional<Layout> lay_no_guess(Level level, FirstClick rule, Position first, Random& random,
                                   Budget budget, Dealing dealing) {
    // A first cell that touches all the others shows only the count of mines.
    const int others = level.size.area() - 1;
    if (level.size.around(first).size() == others && level.mines > 0 && level.mines < others) {
        return std::nullopt;
    }
    const Depths wanted = rules_of(dealing).depths;
    NoGuessSearch search(level, rule, first, random, budget);
    // Half of a grade's budget is kept for deepening, so a hopeless level is given up sooner.
    std::optional<MineMap> mines =
        search.draw(wanted.most, is_grade(dealing) ? budget.left() / 2 : 0);
    if (mines && is_grade(dealing)) {
        mines = search.deepen(std::move(*mines), wanted);
    }
    return mines ? std::optional(Layout(*mines)) : std::nullopt;
}

std::optional<Dealing> grade_of(const Layout& layout, Position first, Budget budget) {
    if (layout.is_mine(first)) {
        return std::nullopt;
    }
    MineMap mines(layout.size());
    layout.size().for_each([&](Position at) { mines[at] = layout.is_mine(at) ? 1 : 0; });
    Grader grader(layout.level(), first);
    const std::optional<int> depth = grader.depth_of(mines, Depths().most, budget);
    if (!grader.is_exact()) {
        return std::nullopt;
    }
    const auto* const grade = std::ranges::find_if(
        all_grades, [&](Dealing one) { return depth && *depth <= rules_of(one).depths.most; });
    return grade == all_grades.end() ? Dealing::plain : *grade;
}

} // namespace mines::solver
