#include "deductions.hpp"

#include "library/solver/count/counter.hpp"

namespace mines::solver {
namespace {

bool add_once(std::vector<Position>& cells, Position at) {
    const bool is_new = std::ranges::count(cells, at) == 0;
    cells.insert(cells.end(), is_new ? 1 : 0, at);
    return is_new;
}

Deduction one_clue_step(Cell clue, Known known, int round) {
    Deduction step{.pattern = known == Known::mine ? Pattern::all_mines : Pattern::all_safe,
                   .round = round};
    step.clues.add(clue);
    return step;
}

} // namespace

void Deductions::take(const Deduction& step, const Links& cells, Known known) {
    for (const Cell cell : cells) {
        if (field_.is_unknown(cell)) {
            field_.settle(cell, known);
            reasons_.emplace(cell, step);
        }
    }
}

/// Cells of one kind never let a clue prove more of that kind, so each can be settled at once.
bool Deductions::settle_by_one_clue(Known known) {
    const int before = field_.unknown();
    field_.tidy();
    for (const Cell clue : field_.clues()) {
        if (field_.need(clue) == (known == Known::mine ? field_.unknown_around(clue) : 0)) {
            Links cells;
            field_.for_unknown_around(clue, [&](Cell cell) { cells.add(cell); });
            take(one_clue_step(clue, known, round_), cells, known);
        }
    }
    ++round_;
    return field_.unknown() < before;
}

Deduction Deductions::step_of(const Pair& pair) const {
    const NamedPair named = recognise(field_, pair);
    return {named.pattern, named.clues, round_};
}

/// All are found before any is used, so that a round is one step of reasoning.
bool Deductions::settle_by_pairs(int tier) {
    std::vector<std::pair<Deduction, Pair>> found;
    for (const Cell clue : field_.clues()) {
        for (const Pair& pair : pairs_led_by(field_, clue)) {
            if (const Deduction step = step_of(pair); tier_of(step.pattern) <= tier) {
                found.emplace_back(step, pair);
            }
        }
    }
    // A cell that two steps prove goes to the easier, and within a tier to the better name.
    std::ranges::stable_sort(found, {}, [](const auto& one) {
        return std::pair(tier_of(one.first.pattern), -one.first.clues.size());
    });
    for (const auto& [step, pair] : found) {
        take(step, pair.mines, Known::mine);
        take(step, pair.safe, Known::safe);
    }
    ++round_;
    return !found.empty();
}

bool Deductions::settle_simplest() {
    return settle_by_one_clue(Known::mine) || settle_by_one_clue(Known::safe) ||
           settle_by_pairs(2) || settle_by_pairs(3);
}

void Deductions::for_safe_cells_by(Cell clue,
                                   const std::function<void(const Deduction&, Cell)>& visit) const {
    if (field_.need(clue) == 0) {
        const Deduction step = one_clue_step(clue, Known::safe, round_);
        field_.for_unknown_around(clue, [&](Cell cell) { visit(step, cell); });
        return;
    }
    for (const Pair& pair : pairs_led_by(field_, clue)) {
        if (field_.need(pair.lesser) > 0 && pair.safe.size() > 0) {
            const Deduction step = step_of(pair);
            std::ranges::for_each(pair.safe, [&](Cell cell) { visit(step, cell); });
        }
    }
}

Hint Deductions::explain(const Deduction& step, Cell cell, bool is_mine,
                         const IsFlagged& is_flagged) const {
    Hint hint{.kind = step.clues.size() == 1 ? Hint::Kind::finished_clue : Hint::Kind::pair,
              .cell = field_.position_of(cell),
              .wrong_flag = !is_mine && is_flagged(field_.position_of(cell)),
              .pattern = step.pattern,
              .is_mine = is_mine};
    std::vector<Position> explained;
    for (const Cell clue : step.clues) {
        hint.clues.push_back(field_.position_of(clue));
        add_supports(hint, clue, step, is_flagged, explained);
    }
    return hint;
}

Hint Deductions::explain(Cell cell, const IsFlagged& is_flagged) const {
    return explain(reasons_.at(cell), cell, field_.known(cell) == Known::mine, is_flagged);
}

/// The settled cells around a clue that the step leans on, and all that those rest on in turn.
void Deductions::add_supports(Hint& hint, Cell clue, const Deduction& step,
                              const IsFlagged& is_flagged, std::vector<Position>& explained) const {
    for (const int offset : field_.offsets(clue)) {
        const auto found = reasons_.find(clue + offset);
        if (found == reasons_.end() || found->second.round >= step.round) {
            continue;
        }
        const Deduction& earlier = found->second;
        const Position at = field_.position_of(clue + offset);
        const bool is_mine = field_.known(clue + offset) == Known::mine;
        if (step.pattern == (is_mine ? Pattern::all_mines : Pattern::all_safe) ||
            !add_once(explained, at)) {
            continue;
        }
        if (is_mine && is_flagged(at)) {
            hint.mines.push_back(at);
        } else {
            hint.pattern =
                tier_of(earlier.pattern) > tier_of(hint.pattern) ? earlier.pattern : hint.pattern;
            for (const Cell support : earlier.clues) {
                add_once(hint.supports, field_.position_of(support));
                add_supports(hint, support, earlier, is_flagged, explained);
            }
        }
    }
}

Hint Deductions::explain_counted(Cell cell, bool is_mine, const IsFlagged& is_flagged,
                                 Budget& budget) {
    const std::vector<Cell> clues =
        fewest_clues_against(cell, is_mine ? Known::safe : Known::mine, budget);
    Hint hint{.kind = clues.empty() ? Hint::Kind::mine_count : Hint::Kind::several_clues,
              .cell = field_.position_of(cell),
              .wrong_flag = !is_mine && is_flagged(field_.position_of(cell)),
              .pattern = clues.empty() ? Pattern::counting : recognise(field_, clues),
              .is_mine = is_mine};
    std::vector<Position> explained;
    for (const Cell clue : clues) {
        hint.clues.push_back(field_.position_of(clue));
        add_supports(hint, clue, {.pattern = hint.pattern, .round = round_}, is_flagged, explained);
    }
    for (const Cell known : clues.empty() ? field_.settled() : std::span<const Cell>()) {
        if (reasons_.contains(known)) {
            (field_.known(known) == Known::mine ? hint.mines : hint.safe)
                .push_back(field_.position_of(known));
        }
    }
    return hint;
}

/// Takes in more clues, nearest first, until they rule it out that the cell is `known`; then drops
/// each that the proof can do without. Empty if no clues do it alone.
std::vector<Cell> Deductions::fewest_clues_against(Cell cell, Known known, Budget& budget) {
    field_.tidy();
    std::vector<Cell> clues(field_.clues().begin(), field_.clues().end());
    std::ranges::sort(clues, {}, [&](Cell clue) {
        return std::pair(distance({}, field_.size().step_between(field_.position_of(cell),
                                                                 field_.position_of(clue))),
                         clue);
    });
    const Field::Mark mark = field_.mark();
    field_.settle(cell, known);
    Counter counter;
    std::size_t count = 0;
    bool is_refuted = false;
    while (!is_refuted && count < clues.size()) {
        count = std::min(2 * count + 4, clues.size());
        is_refuted = counter.refutes(field_, std::span(clues).first(count), budget);
    }
    clues.resize(is_refuted ? count : 0);
    for (count = clues.size(); count-- > 0 && !budget.is_spent();) {
        std::vector<Cell> fewer = clues;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(count));
        if (counter.refutes(field_, fewer, budget)) {
            clues = std::move(fewer);
        }
    }
    field_.undo(mark);
    return clues;
}

} // namespace mines::solver
