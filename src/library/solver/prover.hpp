#pragma once

#include "library/solver/count/counter.hpp"

#include <functional>

namespace mines::solver {

/// Plays every move that can be proved. It learns a cell's number only by revealing it.
class Prover {
public:
    using Reveal = std::function<int(Cell)>;

    Prover(Level level, Reveal reveal) : field(level), reveal_(std::move(reveal)) {}

    /// The cell must really be safe.
    void open(Cell cell) { field.settle(cell, Known::safe); }

    /// Plays all that single clues prove. The caller charges `cost_of_single_clues` for each cell.
    void use_single_clues();
    static constexpr int cost_of_single_clues = 50;
    /// Plays all that single clues and overlapping pairs prove.
    void use_near_logic(Budget& budget);
    /// Plays all that can be proved by any means. If that does not clear the board, `counter` is
    /// left holding the count of the position where the logic got stuck.
    void use_all_logic(Counter& counter, Budget& budget);

    [[nodiscard]] bool is_cleared() const { return field.unknown() == field.mines_left(); }

    Field field;

private:
    Reveal reveal_;
    std::size_t revealed_ = 0; // How many of field.settled() have been checked for revealing.
    std::size_t compared_ = 0;
    std::vector<Cell> changed_;
    std::vector<std::uint8_t> is_changed_;
};

} // namespace mines::solver
