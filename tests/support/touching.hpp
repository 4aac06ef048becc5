#pragma once

#include "mines/core/shape.hpp"

#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace mines::test {

/// The neighbours of a cell in a picture, as rows and columns. It shares no code with the game: it
/// measures how far apart the cells are drawn, in half cells.
inline std::vector<std::pair<int, int>> touching(const std::vector<std::string>& rows, Shape shape,
                                                 int row, int column) {
    const auto height = static_cast<int>(rows.size());
    const auto width = static_cast<int>(rows[0].size());
    const auto x_of = [&](int r, int c) {
        return 2 * c + (shape == Shape::hex ? std::abs(r) % 2 : 0);
    };
    std::vector<std::pair<int, int>> found;
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = column - 1; c <= column + 1; ++c) {
            const bool is_inside = r >= 0 && r < height && c >= 0 && c < width;
            if ((r != row || c != column) && std::abs(x_of(r, c) - x_of(row, column)) <= 2 &&
                (is_inside || shape == Shape::wrap)) {
                found.emplace_back((r + height) % height, (c + width) % width);
            }
        }
    }
    return found;
}

} // namespace mines::test
