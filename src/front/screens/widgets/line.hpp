#pragma once

#include "front/screens/look.hpp"

/// Lines of text in several styles, which are measured before they are drawn.
namespace mines::screens {

struct Span {
    std::string text;
    Role role = Role::text;
    std::optional<Key> key; ///< A click on it presses this.
    bool is_solid = false;  ///< Its blanks are filled with the ink of its role, as in a bar.
};

using Line = std::vector<Span>;
using Lines = std::vector<Line>;

/// How much a text is needed. Where room is short, `extra` is left out first.
enum class Need : std::uint8_t { essential, useful, extra };

[[nodiscard]] int width_of(const Line& line);
/// The width of the widest line.
[[nodiscard]] int width_of(const Lines& lines);
void append(Line& line, const Line& more);

/// Wraps a sentence into as few lines as it takes, all of about one length. A style with a
/// background of its own gets a space at each end.
[[nodiscard]] Lines sentence_lines(const Look& look, const Span& sentence, int columns);

/// Parts in a row, with the gap between those that share a line. Only a part that is too wide for
/// a line of its own is broken.
[[nodiscard]] Lines flowed(const Look& look, const Lines& parts, const std::string& gap,
                           int columns);

/// A solid bar that fills `share` of the width, to an eighth of a character.
[[nodiscard]] Line bar_line(const Look& look, int width, double share, Role role);

void draw_line(Canvas& canvas, const Look& look, Point start, const Line& line);
/// The lines start at the left of the box, and those past its height are left out.
void draw_lines(Canvas& canvas, const Look& look, Box box, const Lines& lines);
/// Each line is centred in the box, and those past its height are left out.
void draw_centred(Canvas& canvas, const Look& look, Box box, const Lines& lines);

} // namespace mines::screens
