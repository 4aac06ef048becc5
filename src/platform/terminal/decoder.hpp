#pragma once

#include "platform/canvas/input.hpp"

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mines::terminal {

/// Turns a terminal's bytes into keys and mouse reports, however the link splits or joins them.
/// The reader in ncurses merges fast clicks and lets unknown sequences leak as letters.
class Decoder {
public:
    void read(std::string_view bytes, std::vector<canvas::Input>& inputs);

    /// True after a lone ESC, which is either that key or the start of a sequence.
    [[nodiscard]] bool holds_escape() const { return pending_ == "\x1B"; }
    /// Treats a held ESC as the Escape key. Call it when no more bytes have followed in time.
    void read_escape(std::vector<canvas::Input>& inputs);

private:
    void take(char byte, std::vector<canvas::Input>& inputs);
    void take_first(char byte, std::vector<canvas::Input>& inputs);
    void take_in_sequence(char byte, std::vector<canvas::Input>& inputs);
    void take_in_paste(char byte, std::vector<canvas::Input>& inputs);
    void take_old_mouse_report(std::vector<canvas::Input>& inputs);

    std::string pending_;
    std::optional<std::string> paste_; // The text so far, while a paste is arriving.
    bool after_cr_ = false;
    bool after_escape_ = false;     // The latest byte was an ESC that has been taken for the key.
    std::set<canvas::Button> held_; // The buttons that old mouse reports have pressed.
    bool guessed_release_ = false;
};

} // namespace mines::terminal
