#pragma once

#include "rows.hpp"
#include "survey.hpp"

namespace mines::solver {

/// A learned estimate of the chance of winning. Each patch is judged alone and then among its
/// neighbours; each island by the sum and the most of its patches; and the board by the product of
/// its islands' chances.
struct Network {
    static constexpr std::size_t units = 32;
    static constexpr std::size_t island_units = 64;
    static constexpr float neighbour_scale = 0.25F;
    static constexpr float sum_scale = 0.125F;

    /// The value of every unit after one evaluation, which training needs.
    struct Activity {
        struct Patch {
            Row<units> alone;
            Row<units> neighbours;
            Row<units> in_place;
        };
        struct Island {
            Row<units> sum;
            Row<units> most;
            Row<island_units> whole;
            Row<units> last;
        };
        std::vector<Patch> patches;
        std::vector<Island> islands;
    };

    /// Estimates the chance of winning. The result may be a little over 1.
    [[nodiscard]] double chance_of(const Survey& survey, Activity& activity) const;

    Layer<length_of<CellFeatures>, units> from_cell;
    Layer<units, units> from_alone;
    Layer<units, units> from_neighbours;
    Layer<units, island_units> from_sum;
    Layer<units, island_units> from_most;
    Layer<length_of<IslandFeatures>, island_units> from_island;
    Layer<island_units, units> from_whole;
    Row<units> danger; ///< An island's chance is exp(-x), where x is `last` weighted by these.
};

/// A network's numbers, in the order of its members.
using Weights = Row<length_of<Network>>;
/// The weights are stored as whole numbers, and are divided by this when they are loaded.
inline constexpr float stored_one = 2048;

/// The weights come from assets/weights/expert.txt, which scripts/train makes.
extern const Network expert_network;

} // namespace mines::solver
