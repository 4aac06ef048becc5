#pragma once

#include <string_view>
#include <vector>

namespace mines::terminal {

/// Turns on reports of clicks and drags, in the encoding that has room for any column.
inline constexpr std::string_view mouse_on = "\x1B[?1000h\x1B[?1002h\x1B[?1006h";
inline constexpr std::string_view mouse_off = "\x1B[?1006l\x1B[?1002l\x1B[?1000l";

/// Bracketed paste, by which the terminal marks where pasted text starts and ends.
inline constexpr std::string_view paste_marks_on = "\x1B[?2004h";
inline constexpr std::string_view paste_marks_off = "\x1B[?2004l";

/// Writes to the terminal past curses. Safe in a signal handler.
void send(std::string_view bytes);

/// While it lives, signals arrive as bytes on a pipe, and a crash restores the terminal.
/// It must be made before curses starts, or curses installs handlers that skip our saving.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    [[nodiscard]] int descriptor() const { return reader_; }
    /// Returns the signals that have arrived since the last call.
    [[nodiscard]] std::vector<int> take() const;
    /// Wakes whoever polls the descriptor, by sending a signal 0 down the pipe.
    static void wake();

private:
    int reader_ = -1;
};

} // namespace mines::terminal
