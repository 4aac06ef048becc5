#pragma once

#include "library/solver/logic/field.hpp"

namespace mines::solver {

/// Cuts a square board's unknown cells into islands: those that touch, or that one cell which is
/// open or proved safe but unopened touches. It walks only their coasts. It keeps its memory
/// between calls.
class Islands {
public:
    void begin(const Field& field);
    /// Finds the next one. False if there is none.
    bool next(const Field& field);

    /// Its cells that are proved safe but unopened, or unknown and beside a cell that is not.
    [[nodiscard]] std::span<const Cell> coast() const { return std::span(coast_).first(length_); }
    /// How many other unknown cells it has.
    [[nodiscard]] int inland() const { return inland_; }

private:
    void reach(Cell cell);
    void spread_from(const Field& field, Cell unknown);

    std::vector<std::uint16_t> is_waiting_; // For a clue or a cell of a coast, until it is reached.
    std::vector<std::uint8_t> is_crossed_;  // Marks the far end of a run of inland.
    std::vector<Cell> coast_;
    std::size_t length_ = 0; // How many cells the coast has.
    int inland_ = 0;
    int unreached_ = 0; // Unknown cells.
    Cell start_ = 0;
};

} // namespace mines::solver
