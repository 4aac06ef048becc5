#include "dots.hpp"

#include <utility>

namespace mines::screens {
namespace {

using canvas::terminal_colour;

/// Only the lower half block is used, since it fills its half in more fonts than the upper one.
/// Reverse video swaps the halves where a colour cannot be given as the ink or as the paper.
canvas::Glyph glyph_for(Colour upper, Colour lower, bool shares_with_gap) {
    const auto given = [](Colour colour) { return std::max(colour, terminal_colour); };
    if (upper == lower) {
        const bool is_reversed = upper == terminal_ink || shares_with_gap;
        return {.style = is_reversed ? Style{.ink = given(upper), .reverse = true}
                                     : Style{.paper = upper}};
    }
    if (upper == terminal_ink || lower == terminal_colour) {
        return {U'▄', {}, {.ink = given(upper), .paper = given(lower), .reverse = true}};
    }
    return {U'▄', {}, {given(lower), upper}};
}

} // namespace

Colour paper_of(Style style) {
    const Colour ink = style.ink == terminal_colour ? terminal_ink : style.ink;
    return style.reverse ? ink : style.paper;
}

Colour ink_of(Style style) {
    style.reverse = !style.reverse;
    return paper_of(style);
}

void Dots::fill(Box dots, Colour colour) {
    const Size size = dots_.size();
    const int left = dots.x - box_.x;
    const int top = dots.y - 2 * box_.y;
    for (int row = std::max(top, 0); row < std::min(top + dots.height, size.height); ++row) {
        for (int column = std::max(left, 0); column < std::min(left + dots.width, size.width);
             ++column) {
            dots_[{row, column}] = colour;
        }
    }
}

void Dots::stamp(Point corner, const Sign& sign, Colour colour) {
    for (int y = 0; y < std::ssize(sign); ++y) {
        for (int x = 0; x < std::ssize(sign[y]); ++x) {
            fill({corner.x + x, corner.y + y, sign[y][x] == '#' ? 1 : 0, 1}, colour);
        }
    }
}

int Dots::write(Point corner, std::string_view text, Colour colour) {
    for (const char letter : text) {
        stamp(corner, sign_for(letter, false), colour);
        corner.x += width_in_signs({&letter, 1}) + 1;
    }
    return corner.x;
}

void Dots::draw(Canvas& canvas, bool saves_bytes) const {
    for (int y = 0; y < box_.height; ++y) {
        std::optional<Style> run; // The style of the tile just before, if its gap can share it.
        for (int x = 0; x < box_.width; ++x) {
            const Colour upper = dots_[{2 * y, x}];
            const Colour lower = dots_[{2 * y + 1, x}];
            const Point at{box_.x + x, box_.y + y};
            const bool shares_with_gap = saves_bytes && upper != terminal_colour;
            if (upper != terminal_colour || lower != terminal_colour) {
                const canvas::Glyph glyph = glyph_for(upper, lower, shares_with_gap);
                canvas.put(at, glyph.character, glyph.style);
                const bool is_run =
                    shares_with_gap && glyph.style.reverse && glyph.style.paper == terminal_colour;
                run = is_run ? std::optional(glyph.style) : std::nullopt;
            } else if (run) {
                canvas.put(at, U'█', *std::exchange(run, std::nullopt));
            }
        }
    }
}

} // namespace mines::screens
