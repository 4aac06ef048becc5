#include "judge.hpp"

#include "forced_guess.hpp"
#include "library/solver/count/joint_risk.hpp"
#include "library/solver/logic/pairs.hpp"
#include "mines/solver/odds.hpp"

namespace mines::solver {
namespace {

constexpr double rounding = 1e-9;

// These costs are in steps of the budget.
constexpr int cost_of_a_clue = 400; // In a count, even one that gives up.
constexpr int cost_of_a_look = 10;  // A look is at one cell.
constexpr int cost_of_a_fresh_cell = 60;

/// Analyses the view from scratch, as a hint does, so that even ties are broken the same way.
std::optional<Position> hinted_guess(const PlayerView& view, Budget& budget) {
    Analysis analysis(view, budget);
    const std::optional<Position> guess = analysis.best_reveal();
    budget.spend(budget.left() - analysis.steps_left() + cost_of_a_fresh_cell * view.size().area());
    return guess;
}

} // namespace

Judge::Judge(const PlayerView& view) : field_(view), risks_(field_.cell_count()) {
    field_.propagate();
}

/// The guess that a hint would give is sometimes a little riskier, for what it teaches.
Judgement Judge::judge(const PlayerView& view, const Neighbours& targets, Budget& budget) {
    const Judgement judgement = judge_need(view, targets, budget);
    if (judgement.kind != Judgement::Kind::risky_guess || !judgement.exact) {
        return judgement;
    }
    const Position target = riskiest_of(targets);
    const bool is_hinted = judgement.risk <= risk_at(field_.cell_of(target)) + rounding &&
                           hinted_guess(view, budget) == target;
    return is_hinted ? Judgement{.kind = Judgement::Kind::best_guess, .risk = judgement.risk}
                     : judgement;
}

Judgement Judge::judge_need(const PlayerView& view, const Neighbours& targets, Budget& budget) {
    is_counted_ = false;
    if (!are_safe(targets)) {
        compare_clues_around(targets);
    }
    if (!are_safe(targets)) {
        count(budget);
    }
    for (; tallied_ < field_.settled().size(); ++tallied_) {
        safe_and_covered_ += field_.known(field_.settled()[tallied_]) == Known::safe ? 1 : 0;
    }
    return are_safe(targets) ? Judgement{.kind = Judgement::Kind::safe}
                             : judge_gamble(view, targets, budget);
}

void Judge::follow(const PlayerView& view, const Neighbours& targets) {
    std::vector<Position> waiting(targets.begin(), targets.end());
    while (!waiting.empty()) {
        const Position at = waiting.back();
        waiting.pop_back();
        if (view.is_hit(at) && field_.is_unknown(field_.cell_of(at))) {
            field_.settle(field_.cell_of(at), Known::mine);
        } else if (view.is_open(at) && !field_.is_clue(field_.cell_of(at))) {
            field_.show(field_.cell_of(at), view.number_at(at));
            --safe_and_covered_;
            if (view.number_at(at) == 0) {
                std::ranges::copy(view.size().around(at), std::back_inserter(waiting));
            }
        }
    }
    field_.propagate();
}

bool Judge::are_safe(const Neighbours& targets) const {
    return std::ranges::all_of(
        targets, [&](Position at) { return field_.known(field_.cell_of(at)) == Known::safe; });
}

void Judge::compare_clues_around(const Neighbours& targets) {
    for (const Position at : targets) {
        for (const int offset : field_.offsets(field_.cell_of(at))) {
            const Cell clue = field_.cell_of(at) + offset;
            if (field_.is_active(clue)) {
                settle_by_pair(field_, clue);
                field_.propagate();
            }
        }
    }
}

void Judge::count(Budget& budget) {
    if (budget.left() < cost_of_a_look * std::ssize(field_.clues())) {
        return;
    }
    budget.spend(cost_of_a_look * std::ssize(field_.clues()));
    field_.tidy();
    const std::int64_t cost = cost_of_a_clue * std::ssize(field_.clues());
    if (budget.left() < cost) {
        return;
    }
    budget.spend(cost);
    is_counted_ = counter_.count(field_, budget);
    for (const Group& group : counter_.groups()) {
        for (const Cell cell : group.cells) {
            risks_[cell] = group.risk;
        }
    }
    if (is_counted_) {
        counter_.settle_certain(field_);
        field_.propagate();
    }
}

double Judge::risk_at(Cell cell) const {
    if (!field_.is_unknown(cell)) {
        return field_.known(cell) == Known::mine ? 1 : 0;
    }
    double worst = 0;
    for (const int offset : field_.offsets(cell)) {
        if (field_.is_clue(cell + offset)) {
            worst = std::max(worst, 1.0 * field_.need(cell + offset) /
                                        field_.unknown_around(cell + offset));
        }
    }
    // A count that is not exact may have left the cell out, and a certain cell would not be
    // unknown.
    if (is_counted_ && (worst == 0 || (risks_[cell] > 0 && risks_[cell] < 1))) {
        return worst > 0 ? risks_[cell] : counter_.rest_risk();
    }
    return std::clamp(worst > 0 ? worst : 1.0 * field_.mines_left() / field_.unknown(), 0.001,
                      0.999);
}

/// The covered cell with the least risk; of equals, the nearest. It looks in growing squares, until
/// none further off could be better or the budget is spent.
Position Judge::safest_near(const PlayerView& view, Position near, Budget& budget) const {
    double least = safe_and_covered_ > 0 ? 0 : 1;
    if (is_counted_) {
        least = std::min(least, counter_.rest_cells() > 0 ? counter_.rest_risk() : 1);
        for (const Group& group : counter_.groups()) {
            least = std::min(least, group.risk);
        }
    }
    // Two sums for one chance can differ in their last digits, but only a proof is zero.
    const auto is_below = [](double a, double b) { return a < b - rounding || (a == 0 && b > 0); };
    Position best = near;
    double best_risk = risk_at(field_.cell_of(near));
    for (int reach = 4;; reach *= 2) {
        view.size().for_area(
            {near.row - reach, near.column - reach}, {near.row + reach, near.column + reach},
            [&](Position at) {
                budget.spend(cost_of_a_look);
                if (const double risk = view.is_open(at) ? 2 : risk_at(field_.cell_of(at));
                    is_below(risk, best_risk) ||
                    (!is_below(best_risk, risk) &&
                     std::pair(distance(at, near), at) < std::pair(distance(best, near), best))) {
                    best = at;
                    best_risk = risk;
                }
            });
        const bool is_found = !is_below(least, best_risk) && distance(best, near) <= reach * reach;
        const bool is_worth_it = !budget.is_spent() || view.size().area() <= 2500;
        if (is_found || !is_worth_it || reach >= std::max(view.size().width, view.size().height)) {
            return best;
        }
    }
}

Position Judge::riskiest_of(const Neighbours& targets) const {
    return std::ranges::max(targets, {}, [&](Position at) { return risk_at(field_.cell_of(at)); });
}

/// The cells to choose among, if every risk in the move must be taken sooner or later anyway.
std::vector<Cell> Judge::forced_guess_in(const Neighbours& targets, Budget& budget) {
    std::vector<Cell> choices;
    for (const Position at : targets) {
        if (const Cell cell = field_.cell_of(at); risk_at(cell) > 0) {
            const std::vector<Cell> own = forced_guess_at(field_, counter_, cell, budget);
            if (own.empty()) {
                return {};
            }
            choices.insert(choices.end(), own.begin(), own.end());
        }
    }
    return choices;
}

Judgement Judge::judge_gamble(const PlayerView& view, const Neighbours& targets, Budget& budget) {
    const Position target = riskiest_of(targets);
    const double own_risk = risk_at(field_.cell_of(target));
    const bool is_exact = is_counted_ && counter_.is_exact();
    // A guess that must be made anyway is weighed only against the others that would do for it.
    const std::vector<Cell> forced =
        is_exact && own_risk < 1 ? forced_guess_in(targets, budget) : std::vector<Cell>();
    const bool has_looked_for_forced = !budget.is_spent();
    const Position safest = forced.empty()
                                ? safest_near(view, target, budget)
                                : field_.position_of(std::ranges::min(
                                      forced, {}, [&](Cell cell) { return risk_at(cell); }));
    const double least_risk = risk_at(field_.cell_of(safest));
    std::optional<double> risk = is_exact ? std::optional(own_risk) : std::nullopt;
    if (risk && targets.size() > 1) {
        budget.spend(cost_of_a_clue * std::ssize(field_.clues()));
        risk = risk_of_any_in(field_, counter_, targets, budget);
    }
    Judgement judgement{.kind = Judgement::Kind::blunder,
                        .exact =
                            risk && (least_risk == 0 ? has_looked_for_forced : !budget.is_spent()),
                        .risk = std::max(own_risk, risk.value_or(0)),
                        .better = safest,
                        .better_risk = least_risk};
    // A chord can be certain to hit a mine, although none of its cells is certain to be one.
    if (least_risk == 0 || judgement.risk == 1) {
        judgement.mistake =
            judgement.risk == 1 ? Judgement::Mistake::misread : Judgement::Mistake::needless_guess;
        return judgement;
    }
    if (judgement.risk > least_risk + rounding) {
        judgement.kind = Judgement::Kind::risky_guess;
        return judgement;
    }
    return {.kind = Judgement::Kind::best_guess, .exact = judgement.exact, .risk = judgement.risk};
}

} // namespace mines::solver
