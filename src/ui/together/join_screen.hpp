#pragma once

#include "ui/context.hpp"
#include "ui/screen.hpp"

namespace mines::ui {

/// Takes the line that a host has sent.
[[nodiscard]] std::unique_ptr<Screen> join_screen(Context& context);

} // namespace mines::ui
