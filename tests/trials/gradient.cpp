#include "gradient.hpp"

namespace mines::test {
namespace {

using solver::add_scaled;
using solver::Layer;
using solver::product;
using solver::Row;
using solver::row_of;
using solver::Survey;

constexpr std::size_t units = solver::Network::units;
constexpr std::size_t island_units = solver::Network::island_units;

template <std::size_t Inputs, std::size_t Units>
Layer<Units, Inputs> transposed(const Layer<Inputs, Units>& layer) {
    Layer<Units, Inputs> result;
    for (std::size_t input = 0; input < Inputs; ++input) {
        for (std::size_t unit = 0; unit < Units; ++unit) {
            result[unit][input] = layer[input][unit];
        }
    }
    return result;
}

/// A unit that was silent takes no blame.
template <std::size_t Units>
Row<Units> where_active(Row<Units> blame, const Row<Units>& activity) {
    for (std::size_t unit = 0; unit < Units; ++unit) {
        blame[unit] = activity[unit] > 0 ? blame[unit] : 0;
    }
    return blame;
}

/// For a layer that was used once for each of `blames`, on `inputs_of(index)`.
template <std::size_t Inputs, std::size_t Units, class InputsOf>
void add_slopes(Layer<Inputs, Units>& slopes, const std::vector<Row<Units>>& blames,
                InputsOf inputs_of) {
    std::vector<Row<Inputs>> inputs(blames.size());
    for (std::size_t i = 0; i < blames.size(); ++i) {
        inputs[i] = inputs_of(i);
    }
    for (std::size_t input = 0; input < Inputs; ++input) {
        Row<Units> sum = slopes[input];
        for (std::size_t i = 0; i < blames.size(); ++i) {
            add_scaled(sum, blames[i], inputs[i][input]);
        }
        slopes[input] = sum;
    }
}

/// Network::chance_of, backward. A unit's blame is how the error grows with it.
class Backward {
public:
    explicit Backward(const solver::Network& network)
        : network_(network), to_alone_(transposed(network.from_alone)),
          to_neighbours_(transposed(network.from_neighbours)),
          to_sum_(transposed(network.from_sum)), to_most_(transposed(network.from_most)),
          to_whole_(transposed(network.from_whole)) {}

    void add(const Example& example) {
        const Survey& survey = example.survey;
        const double chance = network_.chance_of(survey, activity_);
        const auto blame = static_cast<float>(example.trust * (example.chance - chance) * chance);
        last_.clear();
        whole_.clear();
        in_place_.clear();
        for (std::size_t i = 0; i < survey.islands.size(); ++i) {
            blame_island(survey.islands[i], activity_.islands[i], blame);
        }
        blame_patches(survey);

        const auto& islands = activity_.islands;
        const auto& patches = activity_.patches;
        add_slopes(slopes.from_whole, last_, [&](auto i) { return islands[i].whole; });
        add_slopes(slopes.from_sum, whole_, [&](auto i) { return islands[i].sum; });
        add_slopes(slopes.from_most, whole_, [&](auto i) { return islands[i].most; });
        add_slopes(slopes.from_island, whole_,
                   [&](auto i) { return row_of(survey.islands[i].features); });
        add_slopes(slopes.from_alone, in_place_, [&](auto i) { return patches[i].alone; });
        add_slopes(slopes.from_neighbours, in_place_,
                   [&](auto i) { return patches[i].neighbours; });
        add_slopes(slopes.from_cell, alone_,
                   [&](auto i) { return row_of(survey.patches[i].features); });
    }

    solver::Network slopes{};

private:
    void blame_island(const Survey::Island& island, const solver::Network::Activity::Island& pool,
                      float blame) {
        add_scaled(slopes.danger, pool.last, blame);
        Row<units> last{};
        add_scaled(last, network_.danger, blame);
        last_.push_back(where_active(last, pool.last));
        whole_.push_back(where_active(product(last_.back(), to_whole_), pool.whole));
        const Row<units> sum = product(whole_.back(), to_sum_);
        Row<units> most = product(whole_.back(), to_most_);
        for (std::size_t i = island.first_patch; i < island.end_patch; ++i) {
            const Row<units>& activity = activity_.patches[i].in_place;
            Row<units> own;
            for (std::size_t unit = 0; unit < units; ++unit) { // Of equals, the first takes it all.
                own[unit] = activity[unit] == pool.most[unit] ? most[unit] : 0;
                most[unit] -= own[unit];
            }
            add_scaled(own, sum, solver::Network::sum_scale);
            in_place_.push_back(where_active(own, activity));
        }
    }

    void blame_patches(const Survey& survey) {
        alone_.assign(survey.patches.size(), {});
        for (std::size_t i = 0; i < alone_.size(); ++i) {
            const Survey::Patch& patch = survey.patches[i];
            alone_[i] = product(in_place_[i], to_alone_, alone_[i]);
            const Row<units> near = product(in_place_[i], to_neighbours_);
            for (const int next : std::span(patch.neighbours).first(patch.neighbour_count)) {
                add_scaled(alone_[next], near, solver::Network::neighbour_scale);
            }
        }
        for (std::size_t i = 0; i < alone_.size(); ++i) {
            alone_[i] = where_active(alone_[i], activity_.patches[i].alone);
        }
    }

    const solver::Network& network_;
    Layer<units, units> to_alone_;
    Layer<units, units> to_neighbours_;
    Layer<island_units, units> to_sum_;
    Layer<island_units, units> to_most_;
    Layer<units, island_units> to_whole_;
    solver::Network::Activity activity_;
    // Blames, by island and by patch.
    std::vector<Row<units>> last_;
    std::vector<Row<island_units>> whole_;
    std::vector<Row<units>> in_place_;
    std::vector<Row<units>> alone_;
};

} // namespace

solver::Weights gradient_of(const solver::Network& network,
                            std::span<const Example* const> examples) {
    Backward backward(network);
    for (const Example* example : examples) {
        backward.add(*example);
    }
    return row_of(backward.slopes);
}

} // namespace mines::test
