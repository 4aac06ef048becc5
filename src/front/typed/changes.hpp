#pragma once

#include "game/words/words.hpp"
#include "mines/core/game.hpp"
#include "mines/core/shown_board.hpp"

namespace mines::typed {

/// Remembers a board, to say what a move did to it.
class Changes {
public:
    /// Returns the cells that changed since the last call, or at first since all were covered.
    std::vector<Position> in(const ShownBoard& board);

private:
    std::string symbols_;
};

/// Describes the changed cells briefly. A lone cell's place is left out if `own` was played there.
[[nodiscard]] std::string change_text(const words::Words& words, const ShownBoard& board,
                                      std::span<const Position> cells, std::optional<Move> own);

} // namespace mines::typed
