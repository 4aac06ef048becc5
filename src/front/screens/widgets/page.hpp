#pragma once

#include "front/screens/context.hpp"
#include "tips.hpp"

/// What every screen without a board has: a title, a body, and a footer.
namespace mines::screens {

/// The widest that prose gets, with a margin where the window can spare one.
[[nodiscard]] int text_columns(int window_columns, int most = 100);
inline constexpr int paragraph_columns = 72;

/// Draws all but the body, which wants `width` by `height`, and gives the body's place.
Box draw_page(Canvas& canvas, const Context& context, const std::string& title,
              const std::vector<Tip>& tips, int width, int height);

/// As many as a screen can spare room for, and then where to find the rest.
[[nodiscard]] std::vector<std::string> first_notices(const Look& look,
                                                     std::vector<std::string> notices);

/// Centred in the window, in the last rows of the body.
void draw_under(Canvas& canvas, const Look& look, Box body, int rows, const Lines& lines);

} // namespace mines::screens
