#pragma once

#include "mines/play/session.hpp"
#include "mines/ui/look.hpp"

/// Quiet words that rest on the flags and numbers in sight, and so cost no game its rank.
namespace mines::ui {

struct IdleMove {
    std::string reason;
    Neighbours cells; ///< Those that it is about.
};

/// Why a move changed nothing.
[[nodiscard]] IdleMove explain_idle(const Look& look, const Game& game, Move move);

/// What to do next, where the board does not make that plain. Usually nothing.
[[nodiscard]] std::string next_step(const Look& look, const play::Session& session);

} // namespace mines::ui
