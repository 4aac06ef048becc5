#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace mines::canvas {

/// A place in the window, counted from 0. It is not a Position, which is a place on the board.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

/// A character, or one of the named keys past the end of Unicode.
enum class Key : char32_t {
    tab = U'\t',
    enter = U'\r',
    escape = 0x1B,
    space = U' ',
    backspace = 0x7F,
    up = 0x110000,
    down,
    right,
    left,
    shift_up,
    shift_down,
    shift_right,
    shift_left,
    shift_tab,
    home,
    end,
    page_up,
    page_down,
    del,
    f1,
    f2,
    f3,
    f4,
    f5,
    f6,
    f7,
    f8,
    f9,
    f10,
    f11,
    f12,
};

[[nodiscard]] constexpr Key control(char letter) {
    return static_cast<Key>(letter & 0x1F);
}

enum class Button : std::uint8_t { left, middle, right };

struct Click {
    Button button = Button::left;
    Point at;

    bool operator==(const Click&) const = default;
};

/// What the system asks of the program. A resize is not here: every frame is drawn to fit.
enum class SystemRequest : std::uint8_t { quit, suspend };

/// One thing that the mouse did.
struct MouseReport {
    enum class Kind : std::uint8_t { press, release, drag, wheel };
    Kind kind = Kind::press;
    Button button = Button::left;
    Point at;
    Point turn; ///< For the wheel: 1 is a step right or down, and -1 a step back.
    bool shift = false;

    bool operator==(const MouseReport&) const = default;
};

/// Text that was pasted. It is never taken for keys.
struct Paste {
    std::string text;

    bool operator==(const Paste&) const = default;
};

/// Anything that can arrive from a terminal.
using Input = std::variant<Key, MouseReport, Paste, SystemRequest>;

} // namespace mines::canvas
