#pragma once

#include "islands.hpp"
#include "notes.hpp"
#include "survey.hpp"

namespace mines::solver {

/// Turns positions of one square board into the network's inputs. It reuses its buffers.
class Surveyor {
public:
    /// `counted` holds the field's count, and all that it proves is settled.
    const Survey& survey(const Field& field, const Counter& counted);

    /// Lists the last survey's unopened safe cells that may teach something, most promising first.
    [[nodiscard]] std::span<const Cell> unopened_safe() const { return unopened_safe_; }

private:
    struct Census;

    void add_island(const Field& field, const Counter& counted);
    void add_patch(const Field& field, Cell cell, Census& census);
    void join_patches(const Field& field);

    Notes notes_;
    Islands islands_;
    Survey survey_;
    std::vector<Cell> cells_;          // The cell that each patch describes.
    std::vector<std::int16_t> places_; // The patch of each cell, or -1.
    std::vector<Cell> unopened_safe_;
};

} // namespace mines::solver
