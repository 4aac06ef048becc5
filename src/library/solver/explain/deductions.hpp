#pragma once

#include "mines/solver/hint.hpp"
#include "recognition.hpp"

#include <unordered_map>

namespace mines::solver {

using IsFlagged = std::function<bool(Position)>;

/// One step of reasoning, by one clue or by two.
struct Deduction {
    Pattern pattern;
    Links clues;
    int round = 0; ///< A step relies only on cells that were settled in earlier rounds.
};

/// The one list of deductions behind hints, verdicts, reviews and drills. It reasons as a person
/// would, a round at a time, and keeps for each settled cell the step that settled it.
class Deductions {
public:
    explicit Deductions(Field field) : field_(std::move(field)) {}

    [[nodiscard]] const Field& field() const { return field_; }

    /// Each `settle_` function does one round of reasoning, and says whether it settled a cell.
    bool settle_by_one_clue(Known known);
    bool settle_by_pairs(int tier);
    /// Uses single clues if they prove anything, and otherwise the easiest pairs that do.
    bool settle_simplest();

    /// Visits each cell that this clue, alone or in a pair, proves safe. It settles none of them.
    void for_safe_cells_by(Cell clue,
                           const std::function<void(const Deduction&, Cell)>& visit) const;

    /// Builds a hint from a step and the earlier steps it relies on. Flagged mines go unexplained.
    [[nodiscard]] Hint explain(const Deduction& step, Cell cell, bool is_mine,
                               const IsFlagged& is_flagged) const;
    /// Explains a cell that one of the rounds has settled.
    [[nodiscard]] Hint explain(Cell cell, const IsFlagged& is_flagged) const;
    /// Explains a cell that only a full count proved, by searching for a few clues that prove it.
    [[nodiscard]] Hint explain_counted(Cell cell, bool is_mine, const IsFlagged& is_flagged,
                                       Budget& budget);

private:
    [[nodiscard]] Deduction step_of(const Pair& pair) const;
    void take(const Deduction& step, const Links& cells, Known known);
    void add_supports(Hint& hint, Cell clue, const Deduction& step, const IsFlagged& is_flagged,
                      std::vector<Position>& explained) const;
    std::vector<Cell> fewest_clues_against(Cell cell, Known known, Budget& budget);

    Field field_;
    std::unordered_map<Cell, Deduction> reasons_;
    int round_ = 0; // The number of the next round.
};

} // namespace mines::solver
