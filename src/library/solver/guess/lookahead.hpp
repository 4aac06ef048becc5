#pragma once

#include "outcomes.hpp"
#include "strategy.hpp"

namespace mines::solver {

/// Estimates the chance of surviving a guess and the moves after it, averaged over the numbers that
/// the cell may show. The field is always left as it was.
class Lookahead {
public:
    Lookahead(const Strategy& strategy, Counter& counter)
        : strategy_(strategy), counter_(counter) {}

    /// Starts on a new position. `unknown` must stay alive while the position is being scored.
    void begin(const Field& field, Wide layouts, std::span<const Cell> unknown);
    /// True if the cell is known to have only one possible number, so opening it teaches nothing.
    [[nodiscard]] bool can_wait(Cell cell) const { return dead_[cell] != 0; }

    /// Scores a guess and the move after it. Gives 0 if it cannot exceed `to_beat`, or can wait.
    double two_moves(Field& field, Reveal guess, double to_beat, double rare, Budget& budget);
    double three_moves(Field& field, Reveal guess, Budget& budget);

private:
    [[nodiscard]] bool is_useful(const Field& field, Cell settled) const;
    [[nodiscard]] double outlook(const Field& field, std::span<const Cell> fresh,
                                 int unopened_safe) const;
    [[nodiscard]] std::vector<Reveal> safest_reveals(const Field& field,
                                                     std::span<const Cell> fresh) const;
    double best_two_moves(Field& field, std::span<const Cell> fresh, Budget& budget);

    Strategy strategy_;
    Counter& counter_; // Holds the count of the position that is being looked at.
    Wide layouts_;
    std::span<const Cell> unknown_;
    std::vector<std::uint8_t> dead_;
};

} // namespace mines::solver
