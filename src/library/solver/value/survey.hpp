#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mines::solver {

/// Each feature is scaled to be about 1 at most. A yes is 1 and a no is 0. "Around" means among the
/// unknown neighbours, and "ground" is what no clue touches. Chances of several cells at once are
/// rough: they multiply the risks.
struct CellFeatures {
    float bias;
    float risk;
    float doubt; ///< Highest at even odds.
    float is_even;
    float is_unopened_safe; ///< Proved safe, not yet open, and it may teach something.
    float is_ground;
    float is_dead;
    float is_whole; ///< The cell and those around it seem to hold a fixed count of mines.
    float safety;   ///< 1 for a safe cell, falling to 0 at a risk of 20%.
    float is_nearly_safest;

    float around;
    float one_around;
    float ground_around;
    float no_ground_around;
    float one_ground_around;
    float depth_of_ground;
    float mines_around;
    float variance_around;
    float least_risk_around;
    float most_risk_around;

    float all_safe;
    float all_mines;
    float progress; ///< The chance that it is safe and its number proves another cell safe.
    float progress_unopened_safe;

    float clues;
    float has_one_twin;
    float has_more_twins;
    float by_nearly_full_clue;
    float by_nearly_done_clue;
    float by_unopened_safe;
    float coins;
    float witnessed_coins;

    /// Cells of equal risk are assumed to match. If two risks add up to 1, just one is a mine.
    float alike;
    float opposite;
    float sources; ///< How many cells around it can vary independently.
    float no_sources;
    float sources_agree;
    float longest_link;
};

struct IslandFeatures {
    float bias;
    float is_tiny;
    float is_small;
    float has_few_mines;
    float is_whole;
    float variance;
    float coins;

    float ground;
    float no_ground;
    float tiny_ground;
    float small_ground;
    float density;
    float surplus_mines;
    float crowded_ground; ///< 50/50s grow as the cube of the density.
    float corners;
    float edges;
    float crowded_edges;
    float shore;

    std::array<float, 3> lowest_risks;
    float all_dead;
    float unopened_safe;
    float one_unopened_safe;
    float two_unopened_safe;
    float stays_stuck;

    // These describe the whole board.
    float unopened_safe_elsewhere;
    float little_elsewhere;
    float few_layouts;
    float little_ground_left;
    float few_mines_in_ground;
    float is_early;
};

/// A position as the network sees it.
struct Survey {
    /// A cell described in full: it is safe but unopened, touches a clue, or is hemmed in.
    struct Patch {
        CellFeatures features;
        std::array<std::uint16_t, 8> neighbours; ///< Indices into `patches`.
        int neighbour_count = 0;
    };
    /// Cells that can tell nothing about any others, except through the count of mines.
    struct Island {
        IslandFeatures features;
        std::size_t first_patch;
        std::size_t end_patch;
    };

    std::vector<Patch> patches;
    std::vector<Island> islands;
};

} // namespace mines::solver
