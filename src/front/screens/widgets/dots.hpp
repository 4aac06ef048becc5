#pragma once

#include "front/screens/look.hpp"

namespace mines::screens {

using canvas::Colour;

/// A dot in the terminal's own colour for text. `terminal_colour` is its own background.
inline constexpr Colour terminal_ink = -2;

/// The colours that a style's background and its text really have, as dots.
[[nodiscard]] Colour paper_of(Style style);
[[nodiscard]] Colour ink_of(Style style);

/// A sign in dots: its rows from the top, with '#' for ink. Signs are five or seven dots high.
using Sign = std::vector<std::string_view>;
/// Empty if there is no such sign. One that has no taller form is given five dots high.
[[nodiscard]] Sign sign_for(char32_t character, bool is_tall);
/// The columns that a line of signs takes, with one between each two.
[[nodiscard]] int width_in_signs(std::string_view text);

/// A picture in half blocks, which are about square. A character holds two dots, one above the
/// other. Dots are placed by the window's columns, and by twice its rows.
class Dots {
public:
    explicit Dots(Box box)
        : box_(box), dots_({box.width, 2 * box.height}, canvas::terminal_colour) {}

    /// Whatever falls outside the picture is clipped.
    void fill(Box dots, Colour colour);
    void stamp(Point corner, const Sign& sign, Colour colour);
    /// Writes a line of signs, and gives the column after its last gap.
    int write(Point corner, std::string_view text, Colour colour);

    /// With `saves_bytes`, a run of tiles is drawn in reverse video, gaps and all, so that it needs
    /// no change of colour. Such a change costs a slow link more bytes than a whole tile.
    void draw(Canvas& canvas, bool saves_bytes = false) const;

private:
    Box box_;
    Grid<Colour> dots_;
};

} // namespace mines::screens
