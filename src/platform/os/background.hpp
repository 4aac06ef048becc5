#pragma once

#include <functional>

namespace mines::os {

/// Runs `work` on a thread that nobody waits for, so it must own all that it uses.
void run_in_background(std::function<void()> work);

} // namespace mines::os
