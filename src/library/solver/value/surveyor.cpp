#include "surveyor.hpp"

#include "cell_features.hpp"
#include "library/solver/logic/lowest.hpp"
#include "scales.hpp"

#include <utility>

namespace mines::solver {

/// The totals of one island.
struct Surveyor::Census {
    int cells = 0; // Unknown ones.
    int ground = 0;
    std::array<int, 9> ground_by_neighbours{};
    float mines = 0; // The mines expected in the cells that clues touch.
    float variance = 0;
    float coins = 0;
    int unopened_safe = 0;
    float stays_stuck = 1;
    Lowest<float, 3> lowest_risks;

    void add_cell(const CellNote& note, int unknown_around) {
        ++cells;
        if (note.twins == 0) {
            ++ground;
            ++ground_by_neighbours[unknown_around];
        } else {
            mines += note.risk;
            variance += note.risk * (1 - note.risk);
        }
    }

    [[nodiscard]] IslandFeatures features(const Field& field, const Counter& counted) const {
        const auto ground_risk = static_cast<float>(counted.rest_risk());
        const float density = ground > 0 ? std::min(5 * ground_risk, 2.5F) : 1;
        const float crowding = std::min(density * density * density, 4.0F);
        const float all_mines = mines + static_cast<float>(ground) * ground_risk;
        const auto& by = ground_by_neighbours;
        const auto capped = [&](int place) { return std::min(4 * lowest_risks[place], 2.0F); };
        const int bits = std::ilogb(std::clamp(1.0001 * (counted.layouts() / Wide(1)), 1.0, 1e300));
        return {.bias = 1,
                .is_tiny = fewness(cells, 3),
                .is_small = fewness(cells, 20),
                .has_few_mines = fewness(all_mines, 4),
                .is_whole = one_if(is_whole(all_mines)),
                .variance = variance / 4,
                .coins = coins,
                .ground = ratio(ground, 300),
                .no_ground = one_if(ground == 0),
                .tiny_ground = fewness(ground, 3),
                .small_ground = fewness(ground, 30),
                .density = 2 * (density - 1),
                .surplus_mines = (density - 1) * ratio(ground, 50),
                .crowded_ground = crowding * ratio(ground, 300),
                .corners = ratio(by[0] + by[1] + by[2] + by[3], 3),
                .edges = ratio(by[4] + by[5], 60),
                .crowded_edges = crowding * ratio(by[4] + by[5], 60),
                .shore = ratio(by[6] + by[7], 20),
                .lowest_risks = {capped(0), capped(1), capped(2)},
                .all_dead = one_if(lowest_risks[0] == 1),
                .unopened_safe = ratio(std::min(unopened_safe, 6), 4),
                .one_unopened_safe = one_if(unopened_safe >= 1),
                .two_unopened_safe = one_if(unopened_safe >= 2),
                .stays_stuck = stays_stuck,
                .little_elsewhere = fewness(field.unknown() - cells, 6),
                .few_layouts = fewness(bits, 8),
                .little_ground_left = fewness(counted.rest_cells(), 6),
                .few_mines_in_ground = fewness(counted.rest_cells() * counted.rest_risk(), 2),
                .is_early = fewness(field.size().area() - field.unknown(), 10)};
    }
};

const Survey& Surveyor::survey(const Field& field, const Counter& counted) {
    notes_.take(field, counted);
    survey_.patches.clear();
    survey_.islands.clear();
    cells_.clear();
    unopened_safe_.clear();
    places_.assign(field.cell_count(), -1);
    for (islands_.begin(field); islands_.next(field);) {
        add_island(field, counted);
    }
    join_patches(field);
    const auto busy = std::ranges::count_if(survey_.islands, [](const Survey::Island& one) {
        return one.features.one_unopened_safe > 0;
    });
    for (Survey::Island& island : survey_.islands) {
        island.features.unopened_safe_elsewhere =
            one_if(static_cast<float>(busy) > island.features.one_unopened_safe);
    }
    std::ranges::sort(unopened_safe_, {}, [&](Cell cell) {
        return std::pair(-survey_.patches[places_[cell]].features.progress, cell);
    });
    return survey_;
}

void Surveyor::add_island(const Field& field, const Counter& counted) {
    Census census{.cells = islands_.inland(), .ground = islands_.inland()};
    for (const Cell cell : islands_.coast()) {
        if (field.is_unknown(cell)) {
            census.add_cell(notes_[cell], field.unknown_around(cell));
            census.coins += notes_.weigh_coins(field, cell);
        }
    }
    const std::size_t first = survey_.patches.size();
    int plain = islands_.inland();
    for (const Cell cell : islands_.coast()) {
        if (field.is_unknown(cell) && notes_[cell].twins == 0 &&
            field.unknown_around(cell) - notes_[cell].frontier_around > 3) {
            ++plain;
        } else {
            add_patch(field, cell, census);
        }
    }
    for (int i = 0; i < std::min(plain, 3); ++i) {
        census.lowest_risks.add(static_cast<float>(counted.rest_risk()));
    }
    for (Survey::Patch& patch : std::span(survey_.patches).subspan(first)) {
        CellFeatures& cell = patch.features;
        const float excess = cell.risk / 2 - census.lowest_risks[0];
        cell.is_nearly_safest = (1 - cell.is_dead) * std::max(0.0F, 1 - 12 * excess);
    }
    survey_.islands.push_back({census.features(field, counted), first, survey_.patches.size()});
}

void Surveyor::add_patch(const Field& field, Cell cell, Census& census) {
    const CellFeatures features = features_of(field, notes_, cell);
    if (features.is_dead == 0) {
        census.lowest_risks.add(features.risk / 2);
    }
    if (features.is_unopened_safe > 0) {
        unopened_safe_.push_back(cell);
        ++census.unopened_safe;
        census.stays_stuck *= features.is_whole > 0 ? 0.9F : 1 - features.progress / 2;
    }
    places_[cell] = static_cast<std::int16_t>(cells_.size());
    cells_.push_back(cell);
    survey_.patches.push_back({features});
}

/// Two unopened safe cells are not neighbours: they may be on different islands.
void Surveyor::join_patches(const Field& field) {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        Survey::Patch& patch = survey_.patches[i];
        for (const int offset : field.offsets(cells_[i])) {
            const Cell next = cells_[i] + offset;
            if (places_[next] >= 0 && (field.is_unknown(cells_[i]) || field.is_unknown(next))) {
                patch.neighbours[patch.neighbour_count++] = places_[next];
            }
        }
    }
}

} // namespace mines::solver
