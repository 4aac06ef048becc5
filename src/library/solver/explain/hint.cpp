#include "mines/solver/hint.hpp"

#include "deductions.hpp"
#include "mines/solver/odds.hpp"

#include <cmath>

namespace mines::solver {
namespace {

/// Finds the safe cell that is the least effort to see and to reach. It settles only mines, because
/// the first round with a safe cell ends the search.
class HintFinder {
public:
    HintFinder(const PlayerView& view, Position cursor, const IsFlagged& is_flagged, Budget budget)
        : view_(view), cursor_(cursor), is_flagged_(is_flagged), budget_(budget),
          deductions_(Field(view)) {}

    Hint find() {
        const Field& field = deductions_.field();
        deductions_.settle_by_one_clue(Known::mine);
        do {
            for (const Cell clue : field.clues()) {
                deductions_.for_safe_cells_by(
                    clue, [this](const Deduction& step, Cell cell) { consider(step, cell); });
            }
        } while (!best_ && budget_.spend(200 * std::ssize(field.clues())) &&
                 (deductions_.settle_by_pairs(2) || deductions_.settle_by_pairs(3)));
        return best_ ? *best_ : count_everything();
    }

private:
    /// A flag on a safe cell comes before all else: the player cannot get past it unaided.
    [[nodiscard]] double effort_to_reach(Position at) const {
        return std::sqrt(distance({}, view_.size().step_between(cursor_, at))) -
               (is_flagged_(at) ? 10.0 * longest_side : 0);
    }

    void consider(const Deduction& step, Cell cell) {
        constexpr std::array effort_of_tier{0.0, 12.0,
                                            14.0}; // Effort is counted in cells of distance.
        double effort = effort_of_tier[tier_of(step.pattern) - 1] +
                        effort_to_reach(deductions_.field().position_of(cell));
        if (best_ && effort >= least_effort_) {
            return;
        }
        Hint hint = deductions_.explain(step, cell, false, is_flagged_);
        effort += 2.0 * static_cast<double>(hint.supports.size());
        if (!best_ || effort < least_effort_) {
            best_ = std::move(hint);
            least_effort_ = effort;
        }
    }

    Hint count_everything() {
        auto analysis = std::make_unique<Analysis>(view_, budget_);
        const Odds odds = analysis->odds();
        std::optional<Position> safe;
        view_.size().for_each([&](Position at) {
            if (!view_.is_open(at) && odds.risk[at] == 0 &&
                (!safe || effort_to_reach(at) < effort_to_reach(*safe))) {
                safe = at;
            }
        });
        if (!safe) {
            const Position guess = analysis->best_reveal().value_or(cursor_);
            return {.cell = guess, .risk = odds.risk[guess], .exact = odds.exact};
        }
        analysis.reset(); // The proof needs the memory.
        return deductions_.explain_counted(deductions_.field().cell_of(*safe), false, is_flagged_,
                                           budget_);
    }

    const PlayerView& view_;
    Position cursor_;
    const IsFlagged& is_flagged_;
    Budget budget_;
    Deductions deductions_;
    std::optional<Hint> best_;
    double least_effort_ = 0;
};

std::optional<Hint::Overflagged> nearest_overflagged(const PlayerView& view, Position cursor,
                                                     const IsFlagged& is_flagged) {
    std::optional<Hint::Overflagged> nearest;
    view.size().for_each([&](Position at) {
        if (!view.is_open(at) || view.number_at(at) == 0 ||
            (nearest && distance(cursor, at) >= distance(cursor, nearest->at))) {
            return;
        }
        const auto flags = std::ranges::count_if(view.covered_around(at), is_flagged);
        if (flags > view.number_at(at)) {
            nearest = {at, view.number_at(at), static_cast<int>(flags)};
        }
    });
    return nearest;
}

} // namespace

Hint hint_for(const PlayerView& view, Position cursor, const IsFlagged& is_flagged, Budget budget) {
    Hint hint = with_steps(HintFinder(view, cursor, is_flagged, budget).find(), view, budget);
    hint.overflagged = nearest_overflagged(view, cursor, is_flagged);
    return hint;
}

} // namespace mines::solver
