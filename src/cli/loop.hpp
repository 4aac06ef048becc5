#pragma once

#include "mines/term/terminal.hpp"
#include "mines/ui/app.hpp"

namespace mines::cli {

/// Draws, waits and handles events until the player or the system ends it.
void run_loop(term::Terminal& terminal, ui::Context& context, ui::App& app);

} // namespace mines::cli
