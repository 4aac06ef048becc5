#pragma once

#include "game/store/profile.hpp"
#include "game/words/words.hpp"
#include "typed_lines.hpp"

#include <ostream>

namespace mines::typed {

/// What all of line mode shares: the player's input, their output, and their way to the store.
struct Dialogue {
    void say(const std::string& sentence) const { out << sentence << '\n'; }
    /// Gives the store's notices, and says once each time that saving stops.
    void tell_trouble();
    /// The commands that ask about the board, which every seat takes.
    void tell_how_to_ask() const;

    TypedLines& lines;
    std::ostream& out;
    const words::Words& words;
    store::Profile& profile;
    bool is_typed = false;               ///< A person is typing, and not a script.
    std::function<void()> heard = [] {}; ///< Is called for each line.
    /// A spoken menu sets these. It answers some of its words on the spot, and says if it did. The
    /// others are left for it to take.
    std::function<bool(const std::string&)> answer_aside = [](const std::string&) { return false; };
    std::function<bool(const std::string&)> leads_away = answer_aside;
    bool has_told_trouble = false;
};

} // namespace mines::typed
