#include "frontier.hpp"

namespace mines::solver {

void Frontier::build(const Field& field, std::span<const Cell> from) {
    clue_at_.resize(field.cell_count(), -1);
    clues.clear();
    for (const Cell cell : from) {
        if (field.is_active(cell)) {
            clue_at_[cell] = static_cast<int>(clues.size());
            clues.push_back({cell, field.need(cell), field.unknown_around(cell), {}});
        }
    }
    find_groups(field);
    find_regions();
    for (const Clue& clue : clues) {
        clue_at_[clue.cell] = -1;
    }
}

/// Each cell is taken up by the first clue that touches it. Its twins are then all met together.
void Frontier::find_groups(const Field& field) {
    groups.clear();
    for (int index = 0; index < std::ssize(clues); ++index) {
        const auto first_new = std::ssize(groups);
        field.for_unknown_around(clues[index].cell, [&](Cell cell) {
            Links touched;
            for (const int offset : field.offsets(cell)) {
                const int other = clue_at_[cell + offset];
                if (other >= index) {
                    touched.add(other);
                } else if (other >= 0) {
                    return;
                }
            }
            // Twins see their clues in the same order, because both look in reading order.
            auto twin = std::find_if(groups.begin() + first_new, groups.end(),
                                     [&](const Group& group) { return group.clues == touched; });
            if (twin == groups.end()) {
                for (const int clue : touched) {
                    clues[clue].groups.add(static_cast<int>(groups.size()));
                }
                groups.emplace_back().clues = touched;
                twin = groups.end() - 1;
            }
            twin->cells.add(cell);
        });
    }
}

/// Breadth-first, so the last group of a region lies at one of its far ends.
void Frontier::find_regions() {
    by_region_.clear();
    region_ends_.clear();
    reached_.assign(groups.size(), 0);
    const auto reach = [&](int group) {
        if (reached_[group] == 0) {
            reached_[group] = 1;
            by_region_.push_back(group);
        }
    };
    for (int seed = 0; seed < std::ssize(groups); ++seed) {
        if (reached_[seed] != 0) {
            continue;
        }
        std::size_t next = by_region_.size();
        for (reach(seed); next < by_region_.size(); ++next) {
            for (const int clue : groups[by_region_[next]].clues) {
                std::ranges::for_each(clues[clue].groups, reach);
            }
        }
        region_ends_.push_back(static_cast<int>(by_region_.size()));
    }
}

} // namespace mines::solver
