#pragma once

#include "library/solver/count/counter.hpp"
#include "mines/solver/review.hpp"

namespace mines::solver {

/// Judges the moves of one line of play, in order. It keeps its notes from move to move, so that
/// the work follows the frontier and not the size of the board.
class Judge {
public:
    explicit Judge(const PlayerView& view);

    /// Judges a move that uncovers `targets`. All the work is charged to the budget. When that has
    /// run out, the risk is estimated from the nearest clues.
    [[nodiscard]] Judgement judge(const PlayerView& view, const Neighbours& targets,
                                  Budget& budget);
    /// The same judgement, except that a guess may be called poor which `judge` would call the
    /// best, since telling them apart can take longer than all the rest.
    [[nodiscard]] Judgement judge_need(const PlayerView& view, const Neighbours& targets,
                                       Budget& budget);
    /// Updates the notes after a move. `view` is the position that the move led to.
    void follow(const PlayerView& view, const Neighbours& targets);

private:
    [[nodiscard]] bool are_safe(const Neighbours& targets) const;
    void compare_clues_around(const Neighbours& targets);
    void count(Budget& budget);
    [[nodiscard]] double risk_at(Cell cell) const;
    [[nodiscard]] Position safest_near(const PlayerView& view, Position near, Budget& budget) const;
    [[nodiscard]] Position riskiest_of(const Neighbours& targets) const;
    [[nodiscard]] std::vector<Cell> forced_guess_in(const Neighbours& targets, Budget& budget);
    [[nodiscard]] Judgement judge_gamble(const PlayerView& view, const Neighbours& targets,
                                         Budget& budget);

    Field field_;
    Counter counter_;
    std::vector<double> risks_; // The latest count's risks, for the cells that touch a clue.
    bool is_counted_ = false;
    int safe_and_covered_ = 0;
    std::size_t tallied_ = 0; // How many settled cells `safe_and_covered_` has taken in.
};

} // namespace mines::solver
