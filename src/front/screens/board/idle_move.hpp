#pragma once

#include "front/screens/look.hpp"
#include "mines/core/game.hpp"

/// Quiet words that rest on the flags and numbers in sight, and so cost no game its rank.
namespace mines::screens {

struct IdleMove {
    std::string reason;
    Neighbours cells; ///< The cells that the advice is about, which are lit.
};

/// Why a move changed nothing.
[[nodiscard]] IdleMove explain_idle(const Look& look, const ShownBoard& board, Move move);

} // namespace mines::screens
