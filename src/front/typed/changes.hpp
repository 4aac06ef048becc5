#pragma once

#include "game/words/words.hpp"
#include "mines/core/game.hpp"
#include "mines/core/shown_board.hpp"

namespace mines::typed {

/// Remembers a board, to say what a move did to it.
class Changes {
public:
    /// The cells that differ from the last call's board. At first, from a covered one.
    std::vector<Position> in(const ShownBoard& board);

private:
    std::string symbols_;
};

/// In a short sentence. A lone cell is not named if the player's own move was made there.
[[nodiscard]] std::string change_text(const words::Words& words, const ShownBoard& board,
                                      std::span<const Position> cells, std::optional<Move> own);

} // namespace mines::typed
