#pragma once

#include "outcomes.hpp"
#include "strategy.hpp"

namespace mines::solver {

/// The chance of living through a guess and the moves after it, over each number that it may show.
/// It leaves the field as it was.
class Lookahead {
public:
    Lookahead(const Strategy& strategy, Counter& counter)
        : strategy_(strategy), counter_(counter) {}

    /// For a position that has these layouts and unknown cells.
    void begin(const Field& field, Wide layouts, std::span<const Cell> unknown);
    /// It is known to teach nothing, so it can wait.
    [[nodiscard]] bool can_wait(Cell cell) const { return dead_[cell] != 0; }

    /// 0 as soon as it is sure to be no more than `to_beat`, and for a cell that can wait.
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
    Counter& counter_; // Of the position that is being looked at.
    Wide layouts_;
    std::span<const Cell> unknown_;
    std::vector<std::uint8_t> dead_;
};

} // namespace mines::solver
