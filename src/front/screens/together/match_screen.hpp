#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// A table, from waiting for its players to its rematches.
[[nodiscard]] std::unique_ptr<Screen> match_screen(Context& context, ToTable table);

} // namespace mines::screens
