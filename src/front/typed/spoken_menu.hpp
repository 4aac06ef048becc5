#pragma once

#include "front/commands/play_setup.hpp"
#include "game/play/session.hpp"

namespace mines::commands {

/// Plays the game by ear. At any time a word leads to another, or to anything else that the full
/// screen's menu has. It ends with `q`, or with the input.
void play_by_ear(const Invocation& call, PlaySetup& setup, std::unique_ptr<play::Session> session);

using Activity = std::function<void(typed::Dialogue&)>;

/// Lessons, a drill or a match by lines. By ear, the same words work during it and after it.
void run_by_lines(const Invocation& call, PlaySetup& setup, const Activity& activity);

} // namespace mines::commands
