#pragma once

#include "sweep.hpp"

#include <unordered_map>

namespace mines::solver {

/// The sweeps of regions that were met lately. Looking ahead counts many positions that differ in
/// one region at most. A count that uses it has the same result and costs the same steps.
class SweepMemory {
public:
    /// Stands for the region's groups and clues, in their order.
    [[nodiscard]] static std::uint64_t key_of(const Frontier& frontier,
                                              std::span<const int> region);

    /// Adds the region to the sweep, if it is remembered.
    bool recall(std::uint64_t key, const Frontier& frontier, std::span<const int> region,
                Sweep& sweep, Budget& budget);
    /// The sweep's last region, which took these steps.
    void remember(std::uint64_t key, const Frontier& frontier, const Sweep& sweep,
                  std::int64_t steps);

private:
    struct Entry {
        Sweep::Region region;
        std::int64_t steps;
    };

    Sweep kept_; // It calls each group by its first cell.
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<int> group_at_;
};

} // namespace mines::solver
