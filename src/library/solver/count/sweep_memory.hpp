#pragma once

#include "sweep.hpp"

#include <unordered_map>

namespace mines::solver {

/// A cache of recently swept regions, since looking ahead counts many positions that differ in one
/// region. A hit is charged its original steps, so the cache never changes a result.
class SweepMemory {
public:
    /// Hashes the region's groups and clues, in their order.
    [[nodiscard]] static std::uint64_t key_of(const Frontier& frontier,
                                              std::span<const int> region);

    /// Adds the region to the sweep, if it is remembered.
    bool recall(std::uint64_t key, const Frontier& frontier, std::span<const int> region,
                Sweep& sweep, Budget& budget);
    /// Stores the sweep's last region, with the steps that it cost.
    void remember(std::uint64_t key, const Frontier& frontier, const Sweep& sweep,
                  std::int64_t steps);

private:
    struct Entry {
        Sweep::Region region;
        std::int64_t steps;
    };

    Sweep kept_; // Groups are named here by their first cell, as their indices change.
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<int> group_at_;
};

} // namespace mines::solver
