// Turns the clues of a proof into steps that a person can check, one number at a time.

#include "evidence.hpp"

namespace mines::solver {
namespace {

/// Steps that end by settling some cells, or by showing that a supposition fails.
struct Finding {
    std::vector<ProofStep> steps;
    CellSet settled; ///< Empty for a failure.
    CellSet leans_on;
    bool of_mines = false;
};

/// Leaves out the findings that do not lead to these cells, or to the last one.
Finding joined(std::span<const Finding> findings, CellSet wanted) {
    Finding whole;
    for (std::size_t i = findings.size(); i-- > 0;) {
        const Finding& finding = findings[i];
        if (i + 1 == findings.size() || (finding.settled & (wanted | whole.leans_on)).any()) {
            whole.steps.insert(whole.steps.begin(), finding.steps.begin(), finding.steps.end());
            whole.leans_on = (whole.leans_on & ~finding.settled) | finding.leans_on;
        }
    }
    return whole;
}

/// Finds the steps of one proof. To follow a supposition, it makes a copy of itself.
class StepFinder {
public:
    using Letters = std::unordered_map<CellSet, int>;

    StepFinder(const Evidence& evidence, const CellSet& safe, Letters& letters, Budget& budget)
        : evidence_(evidence), letters_(letters), budget_(budget), safe_(safe) {}

    /// Adds to `findings` until the cell is settled, or with no cell, until a number fails.
    bool pursue(const CellSet& cell, bool is_mine, std::vector<Finding>& findings) {
        while (cell.none() || (cell & settled()).none()) {
            std::optional<Finding> found = next_finding(cell);
            found = found || cell.none() ? found : refute(cell, !is_mine);
            found = found || cell.any() ? found : refute_any();
            if (!found) {
                return false;
            }
            findings.push_back(*found);
            if (found->settled.none()) {
                break;
            }
            take(found->settled, found->of_mines);
        }
        return true;
    }

private:
    using Kind = ProofStep::Kind;
    using Bound = Share::Bound;

    [[nodiscard]] CellSet settled() const { return mines_ | safe_; }

    void take(const CellSet& cells, bool are_mines) {
        (are_mines ? mines_ : safe_) |= cells;
        if (suppositions_ > 0) {
            supposed_.push_back(cells);
        }
    }

    /// Returns the finding that uses the fewest numbers, preferring one that settles `wanted`.
    std::optional<Finding> next_finding(const CellSet& wanted) {
        demands_.clear();
        for (const Evidence::Number& number : evidence_.numbers) {
            const auto found = number.known_mines.size() + (number.cells & mines_).count();
            demands_.push_back(
                {number.cells & ~settled(), number.number - static_cast<int>(found)});
        }
        Minima minima(demands_, budget_);
        // The count of mines ties every number to every other, so deep searches cost too much.
        const auto deepest = evidence_.numbers.back().at ? std::ssize(demands_) - 1 : 4;
        for (int depth = 0; depth <= deepest && budget_.spend(200 * std::ssize(demands_));
             ++depth) {
            std::optional<Choice> best;
            for (std::size_t i = 0; i < demands_.size(); ++i) {
                consider(i, wanted, depth, minima, best);
            }
            if (best) {
                return finding_of(*best);
            }
        }
        return std::nullopt;
    }

    /// A number whose cells are counted for one kind, so that the rest are of the other.
    struct Choice {
        std::pair<int, int> rank;
        std::size_t demand;
        bool of_mines;
        const Minimum* minimum;
    };

    void consider(std::size_t i, const CellSet& wanted, int depth, Minima& minima,
                  std::optional<Choice>& best) const {
        const Demand& demand = demands_[i];
        for (const bool of_mines : {true, false}) {
            const auto offer = [&](const CellSet& cells, int least, int order) {
                const Minimum& minimum = minima.of(cells, of_mines, depth);
                if (const std::pair rank(order, minimum.steps);
                    minimum.least >= least && (!best || rank < best->rank)) {
                    best = Choice{rank, i, of_mines, &minimum};
                }
            };
            if (suppositions_ > 0) {
                offer(demand.cells, demand.count(of_mines) + 1, 0);
            }
            for (const std::size_t member : evidence_.numbers[i].members) {
                if (demand.cells[member] && (wanted[member] || evidence_.numbers[i].at)) {
                    offer(CellSet(demand.cells).reset(member), demand.count(of_mines),
                          wanted[member] ? 1 : 2);
                }
            }
        }
    }

    Finding finding_of(const Choice& choice) {
        Finding finding{.of_mines = !choice.of_mines};
        CellSet rest = demands_[choice.demand].cells;
        ProofStep step = step_by(choice.demand, choice.of_mines, *choice.minimum, rest, finding);
        if (choice.minimum->least > demands_[choice.demand].count(choice.of_mines)) {
            step.kind = choice.of_mines ? Kind::too_many : Kind::too_few;
            add_room(step, choice.of_mines ? CellSet() : rest);
        } else {
            step.kind = Kind::settles;
            step.found = certain(rest, finding.of_mines, step.is_supposed);
            finding.settled = rest;
        }
        finding.steps.push_back(std::move(step));
        return finding;
    }

    /// A step with all that is given about one number. The steps behind that go into the finding,
    /// and their cells come out of `rest`.
    ProofStep step_by(std::size_t i, bool of_mines, const Minimum& minimum, CellSet& rest,
                      Finding& finding) {
        const Evidence::Number& number = evidence_.numbers[i];
        ProofStep step{
            .clue = number.at, .number = number.number, .is_supposed = suppositions_ > 0};
        finding.leans_on |= number.cells & settled();
        CellSet proved = number.cells;
        std::vector<Share> supposed;
        for (const CellSet& cells : supposed_) {
            const bool are_mines = (cells & mines_).any();
            if ((cells & proved).any() && (are_mines || !of_mines)) {
                supposed.push_back(certain(cells & proved, are_mines, false));
                supposed.back().letter = letter_of(cells);
            }
            proved &= ~cells;
        }
        Share mines = certain(proved & mines_, true, false);
        mines.cells.insert(mines.cells.end(), number.known_mines.begin(), number.known_mines.end());
        mines.mines = static_cast<int>(mines.cells.size());
        step.given = {mines, certain(of_mines ? CellSet() : proved & safe_, false, false)};
        std::erase_if(step.given, [](const Share& share) { return share.cells.empty(); });
        step.given.insert(step.given.end(), supposed.begin(), supposed.end());
        for (const Minimum* part = &minimum; part->next != nullptr; part = part->next) {
            step.given.push_back(share_out(*part, of_mines, finding));
            rest &= ~part->part;
        }
        return step;
    }

    /// Adds the step that vouches for the first part of a minimum.
    Share share_out(const Minimum& minimum, bool of_mines, Finding& finding) {
        CellSet rest = demands_[minimum.demand].cells & ~minimum.part;
        ProofStep step = step_by(minimum.demand, !of_mines, *minimum.elsewhere, rest, finding);
        const bool is_exact =
            rest.none() && (of_mines || (evidence_.numbers[minimum.demand].cells & safe_).none()) &&
            std::ranges::all_of(step.given,
                                [](const Share& share) { return share.bound == Bound::exactly; });
        add_room(step, of_mines ? rest : CellSet());
        const int least = minimum.least - minimum.next->least;
        const Bound loose = of_mines ? Bound::at_least : Bound::at_most;
        step.found = {evidence_.positions_of(minimum.part),
                      of_mines ? least : static_cast<int>(minimum.part.count()) - least,
                      is_exact ? Bound::exactly : loose, letter_of(minimum.part)};
        return finding.steps.emplace_back(std::move(step)).found;
    }

    void add_room(ProofStep& step, const CellSet& cells) {
        if (cells.any()) {
            step.given.push_back(certain(cells, true, true));
            step.given.back().bound = Bound::room;
        }
    }

    Share certain(const CellSet& cells, bool are_mines, bool has_letter) {
        return {evidence_.positions_of(cells), are_mines ? static_cast<int>(cells.count()) : 0,
                Bound::exactly, has_letter ? std::optional(letter_of(cells)) : std::nullopt};
    }

    int letter_of(const CellSet& cells) {
        return letters_.try_emplace(cells, static_cast<int>(letters_.size())).first->second;
    }

    std::optional<Finding> refute(const CellSet& cell, bool is_mine) {
        StepFinder supposer = *this;
        ++supposer.suppositions_;
        supposer.take(cell, is_mine);
        std::vector<Finding> findings{
            {{{.kind = Kind::supposes, .found = certain(cell, is_mine, true), .is_supposed = true}},
             cell}};
        if (!supposer.pursue({}, false, findings)) {
            return std::nullopt;
        }
        Finding whole = joined(findings, cell);
        whole.steps.back().found = certain(cell, !is_mine, true);
        whole.steps.back().is_supposed = suppositions_ > 0;
        whole.settled = cell;
        whole.of_mines = !is_mine;
        return whole;
    }

    /// One supposition within another is as much as anyone follows.
    std::optional<Finding> refute_any() {
        std::optional<Finding> best;
        for (std::size_t i = 0; suppositions_ < 2 && i < 2 * evidence_.places.size(); ++i) {
            auto found = settled()[i / 2] || budget_.is_spent()
                             ? std::nullopt
                             : refute(CellSet().set(i / 2), i % 2 == 0);
            best = found && (!best || found->steps.size() < best->steps.size()) ? found : best;
        }
        return best;
    }

    const Evidence& evidence_;
    Letters& letters_;
    Budget& budget_;
    CellSet safe_;
    CellSet mines_;
    int suppositions_ = 0;
    std::vector<CellSet> supposed_; // The cells settled under suppositions, in order.
    std::vector<Demand> demands_;
};

void letter_in_order(std::vector<ProofStep>& steps) {
    std::map<int, int> letters;
    const auto reletter = [&](Share& share) {
        if (share.letter) {
            share.letter = letters.try_emplace(*share.letter, std::ssize(letters)).first->second;
        }
    };
    for (ProofStep& step : steps) {
        std::ranges::for_each(step.given, reletter);
        reletter(step.found);
    }
}

} // namespace

Hint with_steps(Hint hint, const PlayerView& view, Budget budget,
                std::span<const Position> mines_on_the_way) {
    if (hint.kind == Hint::Kind::guess) {
        return hint;
    }
    budget = budget.at_most(Budget::second / 50);
    const Evidence evidence(hint, view);
    StepFinder::Letters letters;
    StepFinder finder(evidence, evidence.set_of(hint.safe), letters, budget);
    std::vector<Finding> findings;
    const auto proves = [&](const Position& at, bool is_mine) {
        return finder.pursue(evidence.set_of({&at, 1}), is_mine, findings);
    };
    if (evidence.fits() &&
        std::ranges::all_of(mines_on_the_way, [&](Position at) { return proves(at, true); }) &&
        proves(hint.cell, hint.is_mine)) {
        hint.steps = joined(findings, evidence.set_of(mines_on_the_way)).steps;
        letter_in_order(hint.steps);
    } else {
        hint.steps = {
            {.kind = ProofStep::Kind::all_cases, .found = {{hint.cell}, hint.is_mine ? 1 : 0}}};
    }
    return hint;
}

} // namespace mines::solver
