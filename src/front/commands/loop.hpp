#pragma once

#include "front/screens/app/app.hpp"
#include "invocation.hpp"

namespace mines::commands {

using Opening = std::function<void(screens::Context&, screens::App&, Instant)>;

/// Runs the full screen until the player or the system ends it. `open` chooses the first screen.
/// False, with nothing done, where line mode is asked for or there is no terminal.
[[nodiscard]] bool run_full_screen(const Invocation& call, store::Profile& profile,
                                   const Opening& open);

} // namespace mines::commands
