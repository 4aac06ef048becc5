#pragma once

#include "front/screens/app/app.hpp"
#include "play_setup.hpp"

namespace mines::commands {

/// Runs the full screen from `first` until it is quit. A replay replaces the menu, so closing it
/// ends the program. Returns false at once if line mode is asked for or there is no terminal.
[[nodiscard]] bool run_full_screen(const Invocation& call, PlaySetup& setup,
                                   screens::Destination first, const std::string& notice = "");

} // namespace mines::commands
