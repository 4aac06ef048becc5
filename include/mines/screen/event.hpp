#pragma once

#include <chrono>
#include <cstdint>
#include <variant>

namespace mines::screen {

using Instant = std::chrono::steady_clock::time_point;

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
enum class Request : std::uint8_t { quit, suspend };

using Event = std::variant<Key, Click, Request>;

} // namespace mines::screen
