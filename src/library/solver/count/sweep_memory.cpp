#include "sweep_memory.hpp"

namespace mines::solver {

std::uint64_t SweepMemory::key_of(const Frontier& frontier, std::span<const int> region) {
    std::uint64_t key = 0;
    const auto mix = [&](std::uint64_t part) {
        key = (std::rotl(key, 29) ^ part) * 0x9E3779B97F4A7C15U;
    };
    for (const int index : region) {
        const Group& group = frontier.groups[index];
        mix(*group.cells.begin() * 256 + group.cells.size() * 16 + group.clues.size());
        for (const int clue : group.clues) {
            mix(frontier.clues[clue].cell * 16 + frontier.clues[clue].need);
        }
    }
    return key;
}

bool SweepMemory::recall(std::uint64_t key, const Frontier& frontier, std::span<const int> region,
                         Sweep& sweep, Budget& budget) {
    const auto entry = entries_.find(key);
    if (entry == entries_.end()) {
        return false;
    }
    for (const int group : region) {
        group_at_[*frontier.groups[group].cells.begin()] = group;
    }
    sweep.copy_region(kept_, entry->second.region, [&](Cell cell) { return group_at_[cell]; });
    budget.spend(entry->second.steps);
    return true;
}

void SweepMemory::remember(std::uint64_t key, const Frontier& frontier, const Sweep& sweep,
                           std::int64_t steps) {
    constexpr int most_steps = 200'000;
    constexpr std::size_t most_nodes = 20'000;
    if (steps > most_steps) {
        return;
    }
    if (kept_.nodes.size() > most_nodes) {
        kept_.clear();
        entries_.clear();
    }
    kept_.copy_region(sweep, sweep.regions.back(), [&](int group) {
        const Cell cell = *frontier.groups[group].cells.begin();
        group_at_.resize(std::max<std::size_t>(group_at_.size(), cell + 1));
        return cell;
    });
    entries_[key] = {kept_.regions.back(), steps};
}

} // namespace mines::solver
