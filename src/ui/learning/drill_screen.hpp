#pragma once

#include "mines/learn/internal/drill.hpp"
#include "mines/ui/screen.hpp"

namespace mines::ui {

/// Without a seed, the clock gives one.
[[nodiscard]] std::unique_ptr<Screen> drill_screen(Context& context, learn::Topic topic,
                                                   std::optional<Seed> seed = {});

} // namespace mines::ui
