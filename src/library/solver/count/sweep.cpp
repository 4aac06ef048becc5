#include "sweep.hpp"

#include <limits>

namespace mines::solver {
namespace {

constexpr int slots_in_word = 16;
constexpr Sweep::Node unreached{std::numeric_limits<int>::max(), -1};

// These costs are in steps of the budget.
constexpr int cost_of_edge = 40;
constexpr int cost_of_count = 25;

} // namespace

/// What deciding one group does to a state.
struct Sweep::Step {
    struct Check {
        int word;
        int shift;
        int room_after;
    };
    std::array<Check, 8> checks;
    int check_count = 0;
    State opened;   // The needs of the clues that this group is the first to touch.
    State per_mine; // A one in the slot of each clue that it touches.
};

void Sweep::reserve(std::size_t groups) {
    layers_.reserve(groups);
    nodes.reserve(2 * groups);
    edges_.reserve(2 * groups);
    states_.reserve(groups / 4);
    next_states_.reserve(groups / 4);
}

void Sweep::clear(std::int64_t most_counts) {
    most_counts_ = most_counts;
    counts_ = 0;
    regions.clear();
    nodes.clear();
    layers_.clear();
    edges_.clear();
}

Sweep::Finish Sweep::add(const Frontier& frontier, std::span<const int> groups, Budget& budget) {
    const std::size_t edge_count = edges_.size();
    Region region{.first_node = static_cast<int>(nodes.size()),
                  .first_layer = static_cast<int>(layers_.size())};
    Finish outcome = build(frontier, groups, budget);
    region.last_node = static_cast<int>(nodes.size()) - 1;
    region.end_layer = static_cast<int>(layers_.size());
    if (outcome == Finish::done && !prune(region, budget)) {
        outcome = Finish::too_hard;
    }
    if (outcome == Finish::done) {
        regions.push_back(region);
    } else {
        nodes.resize(region.first_node);
        layers_.resize(region.first_layer);
        edges_.resize(edge_count);
    }
    return outcome;
}

Sweep::Finish Sweep::build(const Frontier& frontier, std::span<const int> groups, Budget& budget) {
    slot_of_.resize(frontier.clues.size());
    room_left_.resize(frontier.clues.size());
    for (const int group : groups) {
        for (const int clue : frontier.groups[group].clues) {
            room_left_[clue] = frontier.clues[clue].room;
        }
    }
    free_slots_ = ~std::uint32_t{0};
    states_.assign(1, {});
    nodes.push_back({0, 0});
    for (const int index : groups) {
        const Group& group = frontier.groups[index];
        Step step;
        if (!plan_step(frontier, group, step) ||
            bytes_after_step(group.cells.size()) > budget.table_bytes()) {
            return Finish::too_hard;
        }
        const int first_edge = static_cast<int>(edges_.size());
        take_step(step, group.cells.size());
        layers_.push_back({index, first_edge, static_cast<int>(edges_.size())});
        if (states_.empty()) {
            return Finish::contradiction;
        }
        if (!budget.spend(cost_of_edge * (std::ssize(edges_) - first_edge + 2))) {
            return Finish::too_hard;
        }
    }
    return Finish::done;
}

/// Returns the worst case. Each vector counts twice, because it is copied when it grows.
std::int64_t Sweep::bytes_after_step(int size) const {
    const std::size_t more = states_.size() * (size + 1);
    return static_cast<std::int64_t>(2 * ((edges_.size() + more) * sizeof(Edge) +
                                          (nodes.size() + more) * sizeof(Node) +
                                          (states_.size() + more) * (sizeof(State) + sizeof(int))));
}

/// False if more clues would be open at once than a state can hold.
bool Sweep::plan_step(const Frontier& frontier, const Group& group, Step& step) {
    std::uint32_t freed = 0;
    for (const int index : group.clues) {
        const Clue& clue = frontier.clues[index];
        const bool opens = room_left_[index] == clue.room;
        if (opens) {
            if (free_slots_ == 0) {
                return false;
            }
            slot_of_[index] = std::countr_zero(free_slots_);
            free_slots_ &= free_slots_ - 1;
        }
        const int slot = slot_of_[index];
        const Step::Check check{slot / slots_in_word, slot % slots_in_word * 4,
                                room_left_[index] -= group.cells.size()};
        step.checks[step.check_count++] = check;
        step.opened.words[check.word] |= static_cast<std::uint64_t>(opens ? clue.need : 0)
                                         << check.shift;
        step.per_mine.words[check.word] |= std::uint64_t{1} << check.shift;
        freed |= check.room_after == 0 ? 1U << slot : 0;
    }
    free_slots_ |= freed; // A closed clue needs nothing, so its slot is zero again.
    return true;
}

void Sweep::take_step(const Step& step, int size) {
    const int first_from = static_cast<int>(nodes.size() - states_.size());
    const int first_to = static_cast<int>(nodes.size());
    constexpr std::size_t small = 8;
    next_states_.clear();
    table_.assign(states_.size() <= small ? 0 : std::bit_ceil(states_.size() * (size + 2)), -1);

    for (int from = 0; from < std::ssize(states_); ++from) {
        const State state{{states_[from].words[0] + step.opened.words[0],
                           states_[from].words[1] + step.opened.words[1]}};
        int least = 0;
        int most = size;
        for (int i = 0; i < step.check_count; ++i) {
            const Step::Check& check = step.checks[i];
            const auto need = static_cast<int>(state.words[check.word] >> check.shift & 0xF);
            least = std::max(least, need - check.room_after);
            most = std::min(most, need);
        }
        for (int mines = least; mines <= most; ++mines) {
            const int to = node_for({{state.words[0] - mines * step.per_mine.words[0],
                                      state.words[1] - mines * step.per_mine.words[1]}});
            edges_.push_back({first_from + from, first_to + to, mines});
        }
    }
    nodes.resize(nodes.size() + next_states_.size(), unreached);
    states_.swap(next_states_);
}

int Sweep::node_for(const State& state) {
    const int fresh = static_cast<int>(next_states_.size());
    if (table_.empty()) {
        for (int index = 0; index < fresh; ++index) {
            if (next_states_[index] == state) {
                return index;
            }
        }
    } else {
        const std::uint64_t hash =
            (state.words[0] + state.words[1] * 0xD1B54A32D192ED03U) * 0x9E3779B97F4A7C15U;
        std::size_t place = hash >> (64 - std::countr_zero(table_.size()));
        for (; table_[place] >= 0; place = (place + 1) & (table_.size() - 1)) {
            if (next_states_[table_[place]] == state) {
                return table_[place];
            }
        }
        table_[place] = fresh;
    }
    next_states_.push_back(state);
    return fresh;
}

/// Drops the edges that lead to dead ends, and finds each node's range of mines.
/// False if counting over those ranges would cost too much.
bool Sweep::prune(Region& region, Budget& budget) {
    // Backward: for now, `most` is 0 in a node that leads to the end.
    nodes[region.first_node].most = -1;
    nodes[region.last_node].most = 0;
    for (auto edge = edges_.rbegin();
         edge != edges_.rend() - layers_[region.first_layer].first_edge; ++edge) {
        nodes[edge->from].most = std::max(nodes[edge->from].most, nodes[edge->to].most);
    }
    int kept = layers_[region.first_layer].first_edge;
    for (int index = region.first_layer; index < region.end_layer; ++index) {
        const int first = kept;
        for (const Edge edge : edges_of(layers_[index])) {
            if (Node& to = nodes[edge.to]; to.most >= 0) {
                to.least = std::min(to.least, nodes[edge.from].least + edge.mines);
                to.most = std::max(to.most, nodes[edge.from].most + edge.mines);
                edges_[kept++] = edge;
            }
        }
        layers_[index].first_edge = first;
        layers_[index].end_edge = kept;
    }
    edges_.resize(kept);

    std::int64_t counts = 0;
    for (int node = region.first_node; node <= region.last_node; ++node) {
        counts += nodes[node].most < 0 ? 0 : nodes[node].most - nodes[node].least + 1;
    }
    if (!budget.spend(cost_of_count * counts) || counts_ + counts > most_counts_) {
        return false;
    }
    region.counts = counts;
    counts_ += counts;
    return true;
}

} // namespace mines::solver
