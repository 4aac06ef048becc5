#pragma once

#include "front/screens/app/app.hpp"
#include "play_setup.hpp"

namespace mines::commands {

/// Runs the full screen from `first` until the player or the system ends it. A replay takes the
/// menu's place, so closing it ends the program. False, with nothing done, where line mode is asked
/// for or there is no terminal.
[[nodiscard]] bool run_full_screen(const Invocation& call, PlaySetup& setup,
                                   screens::Destination first, const std::string& notice = "");

} // namespace mines::commands
