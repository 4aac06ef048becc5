#include "page.hpp"

#include "library/unicode/width.hpp"

namespace mines::screens {

int text_columns(int window_columns, int most) {
    return window_columns < 30 ? window_columns : std::min(window_columns - 2, most);
}

Box draw_page(Canvas& canvas, const Context& context, const std::string& title,
              const std::vector<Tip>& tips, int width, int height) {
    const Look& look = context.look;
    const int rows = canvas.height();
    const int columns = text_columns(canvas.width());
    const int gap = rows >= 16 ? 1 : 0;
    const Lines footer = footer_lines(look, tips, columns, rows >= 12 ? 2 : rows / 3);
    const int above = rows >= 3 ? 1 + gap : 0;
    const int below = static_cast<int>(footer.size()) + gap;
    height = std::clamp(height, 1, std::max(1, rows - above - below));
    width = std::min(width, canvas.width());
    const Box body{(canvas.width() - width) / 2, (rows - height + above - below) / 2, width,
                   height};

    const auto rows_from = [&](int y) { return Box{0, y, canvas.width(), 2}; };
    if (above > 0) {
        canvas.write_centred(body.y - above, unicode::shortened(title, canvas.width()),
                             look.theme[Role::accent]);
    }
    draw_centred(canvas, look, rows_from(body.y + height + gap), footer);
    if (gap > 0) {
        canvas.write_centred(body.y + height, unicode::shortened(context.remark, canvas.width()),
                             look.theme[Role::muted]);
    }
    return body;
}

std::vector<std::string> first_notices(const Look& look, std::vector<std::string> notices) {
    constexpr std::size_t most = 3;
    if (notices.size() > most) {
        notices.resize(most);
        notices.back() = look.words("config.more");
    }
    return notices;
}

void draw_under(Canvas& canvas, const Look& look, Box body, int rows, const Lines& lines) {
    rows = std::min(rows, body.height - 1);
    draw_centred(canvas, look, {0, body.y + body.height - rows, canvas.width(), rows}, lines);
}

} // namespace mines::screens
