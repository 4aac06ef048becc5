#pragma once

#include "library/solver/logic/field.hpp"
#include "library/solver/logic/links.hpp"

namespace mines::solver {

/// Unknown cells that touch exactly the same clues. Only the number of mines in it matters.
struct Group {
    Links cells;
    Links clues;
    double risk = 0; ///< Of each cell, once it is counted.
};

struct Clue {
    Cell cell;
    int need;
    int room; ///< Unknown neighbours.
    Links groups;
};

/// The unknown cells that touch a clue, cut into regions that share no clue.
class Frontier {
public:
    /// Takes the active ones among `from`. It reuses its memory from call to call.
    void build(const Field& field, std::span<const Cell> from);

    [[nodiscard]] int region_count() const { return static_cast<int>(region_ends_.size()); }
    /// Its groups, which the caller may put in another order.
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
