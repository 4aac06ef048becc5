#pragma once

#include "frontier.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// Chooses the order in which a region's groups are swept. A clue is open from its first group to
/// its last, and the cost of a sweep grows with the product of what the open clues may still need.
class SweepPlanner {
public:
    void order(const Field& field, const Frontier& frontier, std::span<int> region, Budget& budget);

private:
    double greedy(const Frontier& frontier, std::span<int> region, int start);
    double estimate(const Frontier& frontier, std::span<const int> region);
    void reset(const Frontier& frontier, std::span<const int> region);
    /// The factor by which taking this group changes the number of states.
    [[nodiscard]] double growth(const Frontier& frontier, int group) const;
    void take(const Frontier& frontier, int group);

    std::vector<int> taken_cells_;      // How many of each clue's cells are taken.
    std::vector<std::uint8_t> offered_; // Whether each group has been offered.
    std::vector<int> candidates_;
};

} // namespace mines::solver
