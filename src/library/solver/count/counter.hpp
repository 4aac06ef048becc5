#pragma once

#include "sweep_memory.hpp"
#include "sweep_planner.hpp"
#include "tally.hpp"

#include <optional>

namespace mines::solver {

/// Counts a field's layouts and finds each unknown cell's risk. It reuses its buffers.
class Counter {
public:
    Counter();
    /// Makes a counter that caches regions, for counting many similar positions on one board.
    [[nodiscard]] static Counter with_memory();

    /// Counts a field that has been propagated. Returns false if no layout fits its clues.
    bool count(const Field& field, Budget& budget);
    /// As `count`, but finds only the number of layouts, which is zero on a contradiction.
    Wide count_layouts(const Field& field, Budget& budget);
    /// True if these clues alone, without the count of mines, are shown to be impossible.
    bool refutes(const Field& field, std::span<const Cell> clues, Budget& budget);

    /// If false, the risks are estimates, though a risk of exactly 0 or 1 is still a proof.
    [[nodiscard]] bool is_exact() const { return exact_; }
    [[nodiscard]] Wide layouts() const { return layouts_; }
    [[nodiscard]] std::span<const Group> groups() const { return frontier_.groups; }
    /// The "rest" is the unknown cells that touch no clue. They all have the same risk.
    [[nodiscard]] int rest_cells() const { return rest_cells_; }
    [[nodiscard]] double rest_risk() const { return rest_risk_; }

    /// True if every one of `cells` lies in a region whose clues alone fix its number of mines.
    [[nodiscard]] bool has_fixed_mines(std::span<const Cell> cells) const;

    /// Sets the risk of every unknown cell, by its index.
    void write_risks(const Field& field, std::vector<double>& risks) const;
    /// Settles the cells that the last count proved, and says whether any of them is safe.
    bool settle_certain(Field& field) const;

private:
    struct Cost {
        std::int64_t steps;
        std::int64_t counts;
    };

    bool sweep(const Field& field, std::span<const Cell> clues, Budget& budget);
    Sweep::Finish sweep_region(const Field& field, std::span<int> region, Budget& budget);
    bool tally(const Field& field, Budget& budget, bool with_risks);
    template <class Number>
    void tally_with(Tally<Number>& tally, Remainder rest, bool with_risks);
    [[nodiscard]] Cost cost_of_combining() const;
    void estimate_unswept(double density);
    void estimate_rest(const Field& field);

    Frontier frontier_;
    SweepPlanner planner_;
    Sweep sweep_;
    std::optional<SweepMemory> memory_;
    Tally<double> narrow_;
    Tally<Wide> wide_;
    std::vector<int> by_size_;
    std::vector<int> unswept_; // The groups of the regions that were too hard to sweep.
    Wide layouts_;
    bool exact_ = true;
    int rest_cells_ = 0;
    double rest_risk_ = 0;
};

} // namespace mines::solver
