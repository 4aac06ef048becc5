#pragma once

#include "front/screens/context.hpp"
#include "front/screens/widgets/line.hpp"

namespace mines::screens {

struct HelpChapter {
    std::string title;
    std::vector<Lines> entries; ///< No page ends in the middle of one.
};

/// The first chapter is all that a new player needs. Only what works for this player is listed.
[[nodiscard]] std::vector<HelpChapter> help_chapters(const Context& context, int columns);

} // namespace mines::screens
