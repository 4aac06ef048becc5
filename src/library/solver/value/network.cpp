#include "network.hpp"

#include <numeric>
#include <span>

namespace mines::solver {
namespace {

/// Nearly std::exp(-power), whose last digits differ between libraries.
double decayed(double power) {
    constexpr int squarings = 10;
    double result = 1 - power / (1 << squarings);
    for (int i = 0; i < squarings; ++i) {
        result *= result;
    }
    return result;
}

} // namespace

constinit const Network expert_network = [] {
    constexpr std::array<std::int16_t, length_of<Network>> stored{
#include "weights/expert.txt"
    };
    Weights weights{};
    std::ranges::transform(stored, weights.begin(), [](float whole) { return whole / stored_one; });
    return std::bit_cast<Network>(weights);
}();

double Network::chance_of(const Survey& survey, Activity& activity) const {
    activity.patches.resize(survey.patches.size());
    activity.islands.clear();
    for (std::size_t i = 0; i < survey.patches.size(); ++i) {
        activity.patches[i].alone =
            rectified(product(row_of(survey.patches[i].features), from_cell));
    }
    float total = 0;
    for (const Survey::Island& island : survey.islands) {
        Activity::Island pool{};
        for (std::size_t i = island.first_patch; i < island.end_patch; ++i) {
            const Survey::Patch& patch = survey.patches[i];
            Row<units> near{};
            for (const int next : std::span(patch.neighbours).first(patch.neighbour_count)) {
                add_scaled(near, activity.patches[next].alone, neighbour_scale);
            }
            auto& [alone, neighbours, in_place] = activity.patches[i];
            neighbours = near;
            in_place = rectified(product(near, from_neighbours, product(alone, from_alone)));
            add_scaled(pool.sum, in_place, sum_scale);
            pool.most = greater_of(pool.most, in_place);
        }
        pool.whole = product(row_of(island.features), from_island);
        pool.whole =
            rectified(product(pool.sum, from_sum, product(pool.most, from_most, pool.whole)));
        pool.last = rectified(product(pool.whole, from_whole));
        total = std::inner_product(danger.begin(), danger.end(), pool.last.begin(), total);
        activity.islands.push_back(pool);
    }
    return decayed(std::clamp(total, -1.0F, 50.0F));
}

} // namespace mines::solver
