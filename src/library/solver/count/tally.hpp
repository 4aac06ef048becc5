#pragma once

#include "sweep.hpp"
#include "wide_number.hpp"

#include <cmath>
#include <limits>
#include <ranges>

namespace mines::solver {

/// The unknown cells that no swept clue touches, and the mines that they share with the regions.
struct Remainder {
    int cells;
    int mines;
};

/// Counts the layouts through a sweep, by the number of mines in them. A forward pass counts the
/// ways to reach each node, and a backward pass the ways to finish from it. Their product over an
/// edge is the number of layouts that use it. Nothing is ever subtracted, so a count of zero is
/// a proof. `Number` is double where that cannot overflow, and Wide elsewhere.
template <class Number>
class Tally {
public:
    Number count(const Sweep& sweep, const Frontier& frontier, Remainder rest) {
        count_forward(sweep, frontier);
        // totals_ holds, for each n, the layouts of the first n regions by their mines.
        totals_.assign(1, Number(1));
        starts_.assign(1, 0);
        int least = 0;
        for (const Sweep::Region& region : sweep.regions) {
            const std::span<const Number> ways = ways_to(region.last_node);
            const int before = starts_.back();
            starts_.push_back(static_cast<int>(totals_.size()));
            const int length = starts_.back() - before;
            totals_.resize(totals_.size() + length + ways.size() - 1);
            for (int i = 0; i < length; ++i) {
                for (int j = 0; j < std::ssize(ways); ++j) {
                    totals_[starts_.back() + i + j] += totals_[before + i] * ways[j];
                }
            }
            least += sweep.nodes[region.last_node].least;
        }
        return count_rest({rest.cells, rest.mines - least});
    }

    /// After `count`: sets the risk of every swept group.
    void find_risks(const Sweep& sweep, Frontier& frontier) {
        // completions_ holds the ways to fill all that comes after a region, by the mines so far.
        for (int index = static_cast<int>(sweep.regions.size()) - 1; index >= 0; --index) {
            const Sweep::Region& region = sweep.regions[index];
            const std::span<const Number> ways = ways_to(region.last_node);
            const int length = starts_[index + 1] - starts_[index];
            later_.assign(ways.size(), Number());
            for (int i = 0; i < length; ++i) {
                Number sum{};
                for (int j = 0; j < std::ssize(ways); ++j) {
                    later_[j] += totals_[starts_[index] + i] * completions_[i + j];
                    sum += ways[j] * completions_[i + j];
                }
                completions_[i] = sum;
            }
            count_backward(sweep, region, frontier);
        }
    }

    /// Replaces `count` and `find_risks` when there are too many regions to combine. Each region is
    /// weighed alone, as if every cell had the same odds of a mine. A 0 or a 1 is still a proof.
    void estimate_risks(const Sweep& sweep, Frontier& frontier, double odds) {
        count_forward(sweep, frontier);
        for (const Sweep::Region& region : sweep.regions) {
            later_.assign(ways_to(region.last_node).size(), Number(1));
            for (std::size_t i = 1; i < later_.size(); ++i) {
                later_[i] = later_[i - 1] * odds;
            }
            count_backward(sweep, region, frontier);
        }
    }

    /// After `count`: the risk of each cell of the remainder.
    [[nodiscard]] double rest_risk() const { return rest_risk_; }

private:
    static bool is_zero(double number) { return number == 0; }
    static bool is_zero(Wide number) { return number.is_zero(); }

    /// Never rounds to 0 or 1, because those values mean that the cell is proved.
    static double risk_of(Number mined, Number safe) {
        if (is_zero(mined) || is_zero(safe)) {
            return is_zero(mined) ? 0 : 1;
        }
        return std::clamp(mined / (mined + safe), std::numeric_limits<double>::min(),
                          1 - std::numeric_limits<double>::epsilon());
    }

    static double choose(int cells, int mines) {
        static constexpr auto triangle = [] {
            std::array<std::array<double, 9>, 9> rows{{{1}}};
            for (int n = 1; n < 9; ++n) {
                for (int k = 0; k <= n; ++k) {
                    rows[n][k] = rows[n - 1][k] + (k > 0 ? rows[n - 1][k - 1] : 0);
                }
            }
            return rows;
        }();
        return triangle[cells][mines];
    }

    [[nodiscard]] std::span<const Number> ways_to(int node) const {
        return std::span(ways_).subspan(places_[node], places_[node + 1] - places_[node]);
    }

    void count_forward(const Sweep& sweep, const Frontier& frontier) {
        places_.resize(sweep.nodes.size() + 1);
        for (std::size_t i = 0; i < sweep.nodes.size(); ++i) {
            const Sweep::Node node = sweep.nodes[i];
            places_[i + 1] = places_[i] + (node.most < 0 ? 0 : node.most - node.least + 1);
        }
        ways_.assign(places_.back(), Number());
        for (const Sweep::Region& region : sweep.regions) {
            ways_[places_[region.first_node]] = Number(1);
            for (const Sweep::Layer& layer : sweep.layers_of(region)) {
                const int size = frontier.groups[layer.group].cells.size();
                for (const Sweep::Edge& edge : sweep.edges_of(layer)) {
                    const double factor = choose(size, edge.mines);
                    int to = landing(sweep, edge);
                    for (const Number& ways : ways_to(edge.from)) {
                        ways_[to++] += ways * factor;
                    }
                }
            }
        }
    }

    /// Where in `ways_` the first count of the edge's source ends up.
    [[nodiscard]] int landing(const Sweep& sweep, const Sweep::Edge& edge) const {
        return places_[edge.to] + sweep.nodes[edge.from].least + edge.mines -
               sweep.nodes[edge.to].least;
    }

    /// `rest.mines` is what the remainder holds when every region has its fewest.
    Number count_rest(Remainder rest) {
        const auto whole = std::span(totals_).subspan(starts_.back());
        completions_.assign(whole.size(), Number());
        const int fewest = std::max(0, rest.mines - static_cast<int>(whole.size()) + 1);
        const int most = std::min(rest.cells, rest.mines);
        Number ways(1);
        Number total{};
        Number mined{};
        Number safe{};
        for (int mines = 0; mines <= most; ++mines) {
            if (mines >= fewest) {
                completions_[rest.mines - mines] = ways;
                const Number layouts = ways * whole[rest.mines - mines];
                total += layouts;
                mined += layouts * static_cast<double>(mines);
                safe += layouts * static_cast<double>(rest.cells - mines);
            }
            ways = ways * (static_cast<double>(rest.cells - mines) / (mines + 1));
        }
        rest_risk_ = risk_of(mined, safe);
        return total;
    }

    /// Starts from `later_`: the weight of the region's whole fillings, by their mines.
    /// Only two layers are held at a time.
    void count_backward(const Sweep& sweep, const Sweep::Region& region, Frontier& frontier) {
        int later_place = places_[region.last_node];
        const auto layers = sweep.layers_of(region);
        for (const Sweep::Layer& layer : layers | std::views::reverse) {
            Group& group = frontier.groups[layer.group];
            const auto edges = sweep.edges_of(layer);
            const int place = places_[edges.front().from];
            earlier_.assign(later_place - place, Number());
            Number mined{};
            Number safe{};
            for (const Sweep::Edge& edge : edges) {
                const double factor = choose(group.cells.size(), edge.mines);
                int to = landing(sweep, edge) - later_place;
                Number layouts{};
                for (int from = places_[edge.from]; from < places_[edge.from + 1]; ++from) {
                    const Number onward = later_[to++] * factor;
                    earlier_[from - place] += onward;
                    layouts += ways_[from] * onward;
                }
                mined += layouts * static_cast<double>(edge.mines);
                safe += layouts * static_cast<double>(group.cells.size() - edge.mines);
            }
            group.risk = risk_of(mined, safe);
            later_.swap(earlier_);
            later_place = place;
        }
    }

    std::vector<int> places_; // Where each node's counts begin in ways_.
    std::vector<Number> ways_;
    std::vector<Number> totals_;
    std::vector<int> starts_;
    std::vector<Number> completions_;
    std::vector<Number> later_;
    std::vector<Number> earlier_;
    double rest_risk_ = 0;
};

} // namespace mines::solver
