#pragma once

#include "front/screens/context.hpp"
#include "tips.hpp"

/// The one frame of every screen. The top row names the screen, the bottom row holds its keys, and
/// a message goes just above those.
namespace mines::screens {

/// The widest that prose gets, with a margin where the window can spare one.
[[nodiscard]] int text_columns(int window_columns, int most = 100);
inline constexpr int paragraph_columns = 72;

/// `aside` stands at the right, if there is room for it.
void draw_top_row(Canvas& canvas, const Look& look, const std::string& title,
                  const std::string& aside);
void draw_footer(Canvas& canvas, const Look& look, const Lines& footer);

/// Draws the frame and the context's remark, and gives the place of a body that wants `width` by
/// `height`. With no title there is no top row.
Box draw_page(Canvas& canvas, const Context& context, const std::string& title,
              const std::vector<Tip>& tips, int width, int height);

/// The first few notices, and then a sentence that says where to find the rest.
[[nodiscard]] std::vector<std::string> first_notices(const Look& look,
                                                     std::vector<std::string> notices);

/// Draws lines in the last rows of the body, centred in the window.
void draw_under(Canvas& canvas, const Look& look, Box body, int rows, const Lines& lines);

} // namespace mines::screens
