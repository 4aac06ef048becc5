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

    /// Goes on for as long as one clue proves anything. The caller pays for each cell settled.
    void use_single_clues();
    static constexpr int cost_of_single_clues = 50;
    /// Goes on for as long as one clue, or two that overlap, prove anything.
    void use_near_logic(Budget& budget);
    /// Goes on for as long as anything at all can be proved. Unless the board is then cleared,
    /// `counter` holds the count of the position where it stuck.
    void use_all_logic(Counter& counter, Budget& budget);

    [[nodiscard]] bool is_cleared() const { return field.unknown() == field.mines_left(); }

    Field field;

private:
    Reveal reveal_;
    std::size_t revealed_ = 0; // Of field.settled().
    std::size_t compared_ = 0;
    std::vector<Cell> changed_;
    std::vector<std::uint8_t> is_changed_;
};

} // namespace mines::solver
