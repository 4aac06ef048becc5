#pragma once

#include "frontier.hpp"
#include "mines/solver/budget.hpp"

namespace mines::solver {

/// Every way to fill some regions, as a layered graph. A layer decides how many mines one group
/// holds. Partial fillings that leave the open clues with the same needs share a node, so the
/// graph grows with the width of a region and only linearly with its length.
class Sweep {
public:
    struct Node {
        int least; ///< The fewest mines on a path to here.
        int most;  ///< Less than `least` if no filling passes through here.
    };
    struct Edge {
        int from;
        int to;
        int mines;
    };
    struct Layer {
        int group;
        int first_edge;
        int end_edge;
    };
    struct Region {
        int first_node; ///< The start, where no group is decided.
        int last_node;  ///< The end, which every complete filling reaches.
        int first_layer;
        int end_layer;
        std::int64_t counts; ///< This region's share of `counts()`.
    };
    enum class Finish : std::uint8_t { done, contradiction, too_hard };

    void reserve(std::size_t groups);
    /// Empties the sweep, and limits the `counts()` of the regions added next to `most_counts`.
    void clear(std::int64_t most_counts = 0);
    /// Adds a region, taking its groups in the order given. Nothing is added unless it is `done`.
    Finish add(const Frontier& frontier, std::span<const int> groups, Budget& budget);
    /// Adds a region of another sweep, whose groups are `rename(group)` here.
    template <class Rename>
    void copy_region(const Sweep& other, Region region, Rename rename) {
        const int shift = static_cast<int>(nodes.size()) - region.first_node;
        const auto first_layer = static_cast<int>(layers_.size());
        nodes.insert(nodes.end(), other.nodes.begin() + region.first_node,
                     other.nodes.begin() + region.last_node + 1);
        for (const Layer& layer : other.layers_of(region)) {
            const auto first_edge = static_cast<int>(edges_.size());
            for (const Edge& edge : other.edges_of(layer)) {
                edges_.push_back({edge.from + shift, edge.to + shift, edge.mines});
            }
            layers_.push_back({rename(layer.group), first_edge, static_cast<int>(edges_.size())});
        }
        regions.push_back({region.first_node + shift, region.last_node + shift, first_layer,
                           static_cast<int>(layers_.size()), region.counts});
        counts_ += region.counts;
    }

    [[nodiscard]] std::span<const Layer> layers_of(const Region& region) const {
        return std::span(layers_).subspan(region.first_layer,
                                          region.end_layer - region.first_layer);
    }
    [[nodiscard]] std::span<const Edge> edges_of(const Layer& layer) const {
        return std::span(edges_).subspan(layer.first_edge, layer.end_edge - layer.first_edge);
    }

    /// How many numbers a Tally of these regions must store, which measures its memory.
    [[nodiscard]] std::int64_t counts() const { return counts_; }

    std::vector<Region> regions;
    std::vector<Node> nodes;

private:
    /// Four bits for what each open clue still needs.
    struct State {
        std::array<std::uint64_t, 2> words{};

        bool operator==(const State& other) const {
            return words[0] == other.words[0] && words[1] == other.words[1];
        }
    };
    struct Step;

    Finish build(const Frontier& frontier, std::span<const int> groups, Budget& budget);
    [[nodiscard]] std::int64_t bytes_after_step(int size) const;
    bool plan_step(const Frontier& frontier, const Group& group, Step& step);
    void take_step(const Step& step, int size);
    int node_for(const State& state);
    bool prune(Region& region, Budget& budget);

    std::vector<Layer> layers_;
    std::vector<Edge> edges_;
    std::int64_t counts_ = 0;
    std::int64_t most_counts_ = 0;

    std::vector<State> states_;
    std::vector<State> next_states_;
    std::vector<int> table_; // Open addressing into next_states_. Empty while a layer is small.
    std::vector<int> slot_of_;
    std::vector<int> room_left_;
    std::uint32_t free_slots_ = 0;
};

} // namespace mines::solver
