#include "mines/solver/hint.hpp"

#include "../count/counter.hpp"
#include "../logic/pairs.hpp"
#include "mines/solver/odds.hpp"

#include <unordered_map>

namespace mines::solver {
namespace {

bool add_once(std::vector<Position>& cells, Position at) {
    const bool is_new = std::ranges::count(cells, at) == 0;
    cells.insert(cells.end(), is_new ? 1 : 0, at);
    return is_new;
}

/// Reasons as a person would: plain mines first, then one clue, then two, then as many as it takes.
/// It settles only mines, because the first safe cell ends the search.
class Teacher {
public:
    Teacher(const PlayerView& view, Position cursor,
            const std::function<bool(Position)>& is_flagged, Budget budget)
        : view_(view), cursor_(cursor), is_flagged_(is_flagged), budget_(budget), field_(view) {}

    Hint teach() {
        for (const Cell clue : field_.clues()) {
            if (field_.need(clue) == field_.unknown_around(clue)) {
                field_.for_unknown_around(clue, [&](Cell cell) { settle_mine(cell, clue, clue); });
            }
        }
        do {
            ++round_;
            field_.tidy();
            for (const Cell clue : field_.clues()) {
                consider_clue(clue);
            }
        } while (!best_ && budget_.spend(200 * std::ssize(field_.clues())) &&
                 settle_mines_by_pairs());
        return completed(best_ ? *best_ : think_deeply());
    }

private:
    /// The one or two clues that proved a mine, and when.
    struct Reason {
        Cell first;
        Cell second;
        int round;
    };

    void settle_mine(Cell cell, Cell first_reason, Cell second_reason) {
        field_.settle(cell, Known::mine);
        reasons_[cell] = {first_reason, second_reason, round_};
    }

    bool settle_mines_by_pairs() {
        // All are found before any is used, so that each round is one step of reasoning.
        std::vector<Pair> pairs;
        for (const Cell clue : field_.clues()) {
            if (const auto pair = find_pair(field_, clue)) {
                pairs.push_back(*pair);
            }
        }
        for (const Pair& pair : pairs) {
            for (const Cell cell : pair.mines) {
                if (field_.is_unknown(cell)) {
                    settle_mine(cell, pair.greater, pair.lesser);
                }
            }
        }
        return !pairs.empty();
    }

    void consider_clue(Cell clue) {
        constexpr double effort_of_pair = 12; // In cells of distance.
        if (field_.need(clue) == 0) {
            field_.for_unknown_around(clue, [&](Cell cell) {
                consider({.kind = Hint::Kind::finished_clue}, cell, {clue}, 0);
            });
        } else if (const auto pair = find_pair(field_, clue, true);
                   pair && field_.need(pair->lesser) > 0) {
            for (const Cell cell : pair->safe) {
                consider({.kind = Hint::Kind::pair,
                          .shared_mines = field_.need(pair->lesser),
                          .own_mines = pair->mines.size()},
                         cell, {pair->greater, pair->lesser}, effort_of_pair);
            }
        }
    }

    [[nodiscard]] int distance_between(Position a, Position b) const {
        return distance({}, view_.size().step_between(a, b));
    }

    /// A flag on a safe cell comes before all else: the player cannot get past it unaided.
    [[nodiscard]] double effort_to_reach(Position at) const {
        return std::sqrt(distance_between(at, cursor_)) -
               (is_flagged_(at) ? 10.0 * longest_side : 0);
    }

    void consider(Hint hint, Cell cell, const std::vector<Cell>& clues, double effort) {
        hint.cell = field_.position_of(cell);
        effort += effort_to_reach(hint.cell);
        if (best_ && effort >= least_effort_) {
            return;
        }
        explain(hint, clues);
        effort += 2.0 * static_cast<double>(hint.supports.size());
        if (!best_ || effort < least_effort_) {
            best_ = std::move(hint);
            least_effort_ = effort;
        }
    }

    void explain(Hint& hint, const std::vector<Cell>& clues) const {
        hint.wrong_flag = is_flagged_(hint.cell);
        for (const Cell clue : clues) {
            hint.clues.push_back(field_.position_of(clue));
            add_supports(hint, clue, round_);
        }
    }

    /// The unflagged mines around a clue from before that round, and all that they rest on.
    void add_supports(Hint& hint, Cell clue, int round) const {
        for (const int offset : field_.offsets(clue)) {
            const auto found = reasons_.find(clue + offset);
            const Position mine = field_.position_of(clue + offset);
            if (found != reasons_.end() && found->second.round < round && !is_flagged_(mine) &&
                add_once(hint.mines, mine)) {
                for (const Cell support : {found->second.first, found->second.second}) {
                    add_once(hint.supports, field_.position_of(support));
                    add_supports(hint, support, found->second.round);
                }
            }
        }
    }

    /// A lone support is explained in full, so all its mines are shown.
    [[nodiscard]] Hint completed(Hint hint) const {
        if (hint.supports.size() == 1) {
            for (const Position at : view_.covered_around(hint.supports.front())) {
                if (!is_flagged_(at)) {
                    add_once(hint.mines, at);
                }
            }
        }
        return hint;
    }

    Hint think_deeply() {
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
        const std::vector<Cell> proof = fewest_clues_against_mine(*safe);
        Hint hint{.kind = proof.empty() ? Hint::Kind::mine_count : Hint::Kind::several_clues,
                  .cell = *safe};
        explain(hint, proof);
        return hint;
    }

    /// Takes in more clues, nearest first, until they rule the mine out; then drops each that the
    /// proof can do without. Empty if no clues do it alone.
    std::vector<Cell> fewest_clues_against_mine(Position at) {
        std::vector<Cell> clues(field_.clues().begin(), field_.clues().end());
        std::ranges::sort(clues, {}, [&](Cell clue) {
            return std::pair(distance_between(field_.position_of(clue), at), clue);
        });
        field_.settle(field_.cell_of(at), Known::mine);
        Counter counter;
        std::size_t count = 0;
        while (!counter.refutes(field_, std::span(clues).first(count), budget_)) {
            if (count == clues.size()) {
                return {};
            }
            count = std::min(2 * count + 4, clues.size());
        }
        clues.resize(count);
        while (count-- > 0 && !budget_.is_spent()) {
            std::vector<Cell> fewer = clues;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(count));
            if (counter.refutes(field_, fewer, budget_)) {
                clues = std::move(fewer);
            }
        }
        return clues;
    }

    const PlayerView& view_;
    Position cursor_;
    const std::function<bool(Position)>& is_flagged_;
    Budget budget_;
    Field field_;
    std::unordered_map<Cell, Reason> reasons_;
    int round_ = 0;
    std::optional<Hint> best_;
    double least_effort_ = 0;
};

} // namespace

Hint hint_for(const PlayerView& view, Position cursor,
              const std::function<bool(Position)>& is_flagged, Budget budget) {
    return Teacher(view, cursor, is_flagged, budget).teach();
}

} // namespace mines::solver
