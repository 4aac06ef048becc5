#pragma once

#include "front/screens/dialogs/choice_screen.hpp"
#include "together/table/table.hpp"

namespace mines::screens {

/// The three standard levels in `shape`, and then `level` if it is another that a match allows.
[[nodiscard]] std::vector<Level> levels_beside(Level level, Shape shape);

/// Switches for the game, the level and the grade. They change `terms`, which must outlive them.
[[nodiscard]] std::vector<Choice> terms_switches(const words::Words& words, Terms& terms,
                                                 const std::vector<Level>& levels);

/// Lets a table's leader choose what is played next.
[[nodiscard]] std::unique_ptr<Screen> terms_screen(Context& context, const Table& table,
                                                   std::function<void(const Terms&)> chosen);

} // namespace mines::screens
