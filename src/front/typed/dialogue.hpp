#pragma once

#include "club/guest.hpp"
#include "game/words/words.hpp"
#include "typed_lines.hpp"

#include <ostream>

namespace mines::typed {

/// What all of line mode shares: the player's input, their output, and their way to the store.
struct Dialogue {
    void say(const std::string& sentence) const { out << sentence << '\n'; }
    /// Gives the store's notices, and says once each time that saving stops.
    void tell_trouble();
    /// Call it for each line, so that a guest is not idle and follows what the host has done.
    void note_line() const;
    /// Lists the commands that ask about the board, which every seat takes.
    void tell_how_to_ask() const;

    TypedLines& lines;
    std::ostream& out;
    const words::Words& words;
    store::Profile& profile;
    const settings::Settings& settings;
    bool is_typed = false;        ///< A person is typing, and not a script.
    club::Guest* guest = nullptr; ///< Null unless the player is one.
    /// Gives the way to tables. Its argument is called, on any thread, when something arrives.
    std::function<std::unique_ptr<together::Connector>(std::function<void()>)> connect;
    /// Keeps one setting for the player's next visit, or throws a Fault.
    std::function<void(const settings::Assignment&)> keep_setting;

    /// The spoken menu sets these two. The first answers a line that leaves play where it is, such
    /// as "scores", and says if it did. The second says if a line asks to go elsewhere.
    std::function<bool(const std::string&)> answer_aside = [](const std::string&) { return false; };
    std::function<bool(const std::string&)> leads_away = answer_aside;
    bool has_told_trouble = false;
};

} // namespace mines::typed
