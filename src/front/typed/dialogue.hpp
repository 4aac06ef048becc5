#pragma once

#include "club/guest.hpp"
#include "game/words/words.hpp"
#include "typed_lines.hpp"

#include <ostream>

namespace mines::typed {

/// What all of line mode shares: the player's input, their output, and their way to the store.
struct Dialogue {
    void say(const std::string& sentence) const { out << words.fitted(sentence) << '\n'; }
    /// Prints the store's notices, and warns once each time that saving stops working.
    void tell_trouble();
    /// Call this for each line. It restarts a guest's idle timer, and applies a rename or removal.
    void note_line() const;
    /// Waits for a line or the time. Throws a Fault if the host removes a guest meanwhile.
    void wait(std::optional<Instant> until) const;
    /// Lists the commands that ask about the board, which every seat takes.
    void tell_how_to_ask() const;

    TypedLines& lines;
    std::ostream& out;
    const words::Words& words;
    store::Profile& profile;
    const settings::Settings& settings;
    bool is_typed = false;        ///< A person is typing, and not a script.
    club::Guest* guest = nullptr; ///< Null unless the player is a guest.
    /// Makes a connector to tables. It calls its argument, on any thread, when a message arrives.
    std::function<std::unique_ptr<together::Connector>(std::function<void()>)> connect;
    /// Keeps one setting for the player's next visit, or throws a Fault.
    std::function<void(const settings::Assignment&)> keep_setting;

    /// The spoken menu sets these. `answer_aside` answers a line such as "scores" without leaving
    /// play, and returns true if it did. `leads_away` is true for a line such as "daily".
    std::function<bool(const std::string&)> answer_aside = [](const std::string&) { return false; };
    std::function<bool(const std::string&)> leads_away = answer_aside;
    bool has_told_trouble = false;
};

} // namespace mines::typed
