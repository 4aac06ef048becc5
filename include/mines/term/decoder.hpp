#pragma once

#include "mines/screen/event.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace mines::term {

/// Turns a terminal's bytes into keys and clicks, however the link splits or joins them.
/// The reader in ncurses merges fast clicks and lets unknown sequences leak as letters.
class Decoder {
public:
    void feed(std::string_view bytes, std::vector<screen::Event>& events);

    /// True after a lone ESC, which is either that key or the start of a sequence.
    [[nodiscard]] bool holds_escape() const { return pending_ == "\x1B"; }
    /// Decides that it was the key.
    void release_escape(std::vector<screen::Event>& events);

private:
    void take(char byte, std::vector<screen::Event>& events);
    void take_first(char byte, std::vector<screen::Event>& events);
    void take_in_sequence(char byte, std::vector<screen::Event>& events);

    std::string pending_;
    bool after_cr_ = false;
};

} // namespace mines::term
