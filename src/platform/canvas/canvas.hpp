#pragma once

#include "input.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mines::canvas {

/// An index into the xterm palette.
using Colour = std::int16_t;
inline constexpr Colour terminal_colour = -1;

struct Style {
    Colour ink = terminal_colour;
    Colour paper = terminal_colour;
    bool bold = false;
    bool dim = false;
    bool reverse = false;
    bool underline = false;

    bool operator==(const Style&) const = default;
};

/// What a terminal can show.
struct Abilities {
    int colours = 256; ///< 0, 8, 16 or 256.
    bool unicode = true;
    bool symbols =
        true; ///< Its font has flags and blocks. That of the Linux console has only lines.
};

/// Red, green and blue, from 0 to 255, as xterm shows a colour.
[[nodiscard]] std::array<int, 3> rgb_of(Colour colour);

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] bool contains(Point at) const {
        return at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
    }
};

struct Glyph {
    /// Stands in the right half of a wide character.
    static constexpr char32_t tail = 0;

    char32_t character = U' ';
    std::array<char32_t, 4>
        marks{}; ///< Combining marks, padded with zeros. Curses cannot hold more.
    Style style;

    bool operator==(const Glyph&) const = default;
};

/// A part of a frame on which a click counts as a key.
struct Hotspot {
    Box box;
    Key key;
    Point turn; ///< If this is not zero, the click scrolls by so much instead.
};

/// A frame in memory. Whatever falls outside it is clipped, and control characters are dropped.
class Canvas {
public:
    Canvas(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] const Glyph& at(Point point) const { return cells_[point.y * width_ + point.x]; }

    /// Writing a character or a text returns the column that follows it.
    int put(Point point, char32_t character, Style style = {});
    int write(Point point, std::string_view text, Style style = {});

    void write_centred(int y, std::string_view text, Style style = {});
    void fill(Box box, Style style, char32_t character = U' ');

    /// One line a row, without trailing spaces.
    [[nodiscard]] std::string text() const;

    /// Where the terminal's own cursor shows, if anywhere.
    std::optional<Point> caret;
    std::vector<Hotspot> hotspots;

private:
    Glyph& cell(Point point) { return cells_[point.y * width_ + point.x]; }
    void split_wide(Point point);

    int width_;
    int height_;
    std::vector<Glyph> cells_;
};

} // namespace mines::canvas
