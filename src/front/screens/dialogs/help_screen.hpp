#pragma once

#include "front/screens/screen.hpp"

namespace mines::screens {

/// The keys in force, made from the table of actions.
/// It opens at the chapter with that title, or else at the first.
[[nodiscard]] std::unique_ptr<Screen> help_screen(Context& context, std::string chapter = "");

} // namespace mines::screens
