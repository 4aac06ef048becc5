#include "page.hpp"

#include "library/unicode/width.hpp"

namespace mines::screens {

int text_columns(int window_columns, int most) {
    return window_columns < 30 ? window_columns : std::min(window_columns - 2, most);
}

void draw_top_row(Canvas& canvas, const Look& look, const std::string& title,
                  const std::string& aside) {
    const int width = canvas.width();
    const int aside_width = unicode::width(aside);
    canvas.fill({0, 0, width, 1}, look.theme[Role::rim]);
    const int end =
        canvas.write({1, 0}, unicode::shortened(title, width - 2), look.theme[Role::title]);
    if (end + aside_width + 3 <= width) {
        canvas.write({width - 1 - aside_width, 0}, aside, look.theme[Role::rim]);
    }
}

void draw_footer(Canvas& canvas, const Look& look, const Lines& footer) {
    const int rows = static_cast<int>(footer.size());
    const Box foot{0, canvas.height() - rows, canvas.width(), rows};
    if (look.is_tapped) {
        draw_centred(canvas, look, foot, footer);
    } else {
        canvas.fill(foot, look.theme[Role::rim]);
        draw_lines(canvas, look, {1, foot.y, foot.width, rows}, footer);
    }
}

Box draw_page(Canvas& canvas, const Context& context, const std::string& title,
              const std::vector<Tip>& tips, int width, int height) {
    const Look& look = context.look;
    const int rows = canvas.height();
    const Lines footer = footer_of(look, tips, canvas.width(), rows >= 12 ? 2 : rows / 3).lines;
    const int top = rows >= 3 && !title.empty() ? 1 : 0;
    const int gap = rows >= 16 ? 1 : 0;
    const int foot = rows - static_cast<int>(footer.size());
    if (top > 0) {
        draw_top_row(canvas, look, title, "");
    }
    draw_footer(canvas, look, footer);

    const int room = std::max(1, foot - top - 2 * gap);
    height = std::clamp(height, 1, room);
    width = std::min(width, canvas.width());
    const Box body{(canvas.width() - width) / 2, top + gap + (room - height) / 3, width, height};
    // A remark grows upward from the row above the keys, as far as the body lets it.
    Lines remark =
        sentence_lines(look, {context.remark, Role::muted}, text_columns(canvas.width()));
    if (const int free = foot - body.y - body.height; std::ssize(remark) > free) {
        remark.assign(std::clamp(free, 0, 1),
                      {{unicode::shortened(context.remark, canvas.width()), Role::muted}});
    }
    const int remark_rows = static_cast<int>(remark.size());
    draw_centred(canvas, look, {0, foot - remark_rows, canvas.width(), remark_rows}, remark);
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
