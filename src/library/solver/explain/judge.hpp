#pragma once

#include "library/solver/count/counter.hpp"
#include "mines/solver/review.hpp"

namespace mines::solver {

/// Judges the moves of one line of play, in order. It keeps its notes from move to move, so that
/// the work follows the frontier and not the size of the board.
class Judge {
public:
    explicit Judge(const PlayerView& view);

    /// Of a move that uncovers these cells. Nothing it does is left out of the budget, and with
    /// none it estimates from the nearest clues.
    [[nodiscard]] Judgement judge(const PlayerView& view, const Neighbours& targets,
                                  Budget& budget);
    /// Takes in what that move opened.
    void follow(const PlayerView& view, const Neighbours& targets);

private:
    [[nodiscard]] bool are_safe(const Neighbours& targets) const;
    void compare_clues_around(const Neighbours& targets);
    void count(Budget& budget);
    [[nodiscard]] double risk_at(Cell cell) const;
    [[nodiscard]] Position safest_near(const PlayerView& view, Position near, Budget& budget) const;
    [[nodiscard]] Judgement judge_gamble(const PlayerView& view, const Neighbours& targets,
                                         Budget& budget);

    Field field_;
    Counter counter_;
    std::vector<double> risks_; // Of the cells that touch a clue, from this move's count.
    bool is_counted_ = false;
    int safe_and_covered_ = 0;
    std::size_t tallied_ = 0; // Of the settled cells, toward that number.
};

} // namespace mines::solver
