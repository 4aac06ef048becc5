#pragma once

#include "library/solver/logic/field.hpp"

namespace mines::solver {

/// Splits a square board's unknown cells into islands. Two cells share an island if they touch, or
/// if both touch one safe cell. For speed it walks only the coasts, and reuses its buffers.
class Islands {
public:
    void begin(const Field& field);
    /// Moves on to the next island. Returns false if there are no more.
    bool next(const Field& field);

    /// The island's unopened safe cells, and its unknown cells that touch a known cell or an edge.
    [[nodiscard]] std::span<const Cell> coast() const { return std::span(coast_).first(length_); }
    /// How many of the island's unknown cells are not on its coast.
    [[nodiscard]] int inland() const { return inland_; }

private:
    void reach(Cell cell);
    void spread_from(const Field& field, Cell unknown);

    std::vector<std::uint16_t> is_waiting_; // 1 for each clue or coast cell not yet reached.
    std::vector<std::uint8_t> is_crossed_;  // Marks the far end of a run of inland.
    std::vector<Cell> coast_;
    std::size_t length_ = 0; // How many cells the coast has.
    int inland_ = 0;
    int unreached_ = 0; // How many unknown cells are in no island yet.
    Cell start_ = 0;
};

} // namespace mines::solver
