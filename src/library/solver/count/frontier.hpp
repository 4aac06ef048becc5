#pragma once

#include "library/solver/logic/field.hpp"
#include "library/solver/logic/links.hpp"

namespace mines::solver {

/// Unknown cells that touch exactly the same clues, so that only their number of mines matters.
struct Group {
    Links cells;
    Links clues;
    double risk = 0; ///< Each cell's chance of being a mine, once it has been counted.
};

struct Clue {
    Cell cell;
    int need;
    int room; ///< How many unknown neighbours the clue has.
    Links groups;
};

/// The unknown cells that touch a clue, cut into regions that share no clue.
class Frontier {
public:
    /// Rebuilds the frontier from the clues in `from` that still touch an unknown cell.
    void build(const Field& field, std::span<const Cell> from);

    [[nodiscard]] int region_count() const { return static_cast<int>(region_ends_.size()); }
    /// Returns the indices of a region's groups. The caller may reorder them.
    [[nodiscard]] std::span<int> region(int index) {
        const int begin = index == 0 ? 0 : region_ends_[index - 1];
        return std::span(by_region_).subspan(begin, region_ends_[index] - begin);
    }

    std::vector<Clue> clues;
    std::vector<Group> groups;

private:
    void find_groups(const Field& field);
    void find_regions();

    std::vector<int> clue_at_; // For each cell of the field: its place in `clues`, or -1.
    std::vector<std::uint8_t> reached_;
    std::vector<int> by_region_;
    std::vector<int> region_ends_;
};

} // namespace mines::solver
