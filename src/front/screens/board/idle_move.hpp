#pragma once

#include "front/screens/look.hpp"
#include "mines/core/game.hpp"

/// Quiet words that rest on the flags and numbers in sight, and so cost no game its rank.
namespace mines::screens {

struct IdleMove {
    std::string reason;
    Neighbours cells; ///< Those that it is about.
};

/// Why a move changed nothing.
[[nodiscard]] IdleMove explain_idle(const Look& look, const ShownBoard& board, Move move);

} // namespace mines::screens
