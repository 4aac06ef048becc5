#pragma once

#include "front/screens/look.hpp"
#include "mines/core/shown_board.hpp"

#include <functional>

namespace mines::screens {

/// What one cell shows, whatever its size.
struct Tile {
    char32_t symbol = U' ';
    Role role = Role::open;
    bool raised = true;     ///< A covered cell has an edge, and an open one is flat.
    int percent = 0;        ///< From 1 to 99, it takes the symbol's place where there is room.
    bool is_tinted = false; ///< An open cell beside the cursor, which keeps the ink of its digit.

    /// True for what the cursor must not hide, such as a hint's mark or the mine that went off.
    [[nodiscard]] bool is_marked() const {
        return (role >= Role::safe && role <= Role::risk_high) || role == Role::exploded ||
               role == Role::bad;
    }
};

using TileAt = std::function<Tile(Position)>;

[[nodiscard]] Tile number_tile(int number);
/// The tile of any cell that is not open.
[[nodiscard]] Tile face_tile(const Look& look, Face face);
[[nodiscard]] Tile tile_of(const Look& look, const ShownBoard& board, Position at);

/// The same tile as a neighbour of the cursor. A flag or a mark stays as it is.
[[nodiscard]] Tile near_cursor(Tile tile);
[[nodiscard]] Style style_of(const Look& look, const Tile& tile);

} // namespace mines::screens
