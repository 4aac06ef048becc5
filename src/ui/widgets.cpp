#include "widgets.hpp"

#include "mines/unicode/width.hpp"

namespace mines::ui {

std::string fitted(const Look& look, std::vector<std::string> parts, int columns) {
    std::string line = text::joined(parts, look.symbols.separator);
    while (unicode::width(line) > columns && parts.size() > 1) {
        parts.erase(parts.end() - 2);
        line = text::joined(parts, look.symbols.separator);
    }
    return line;
}

void draw_footer(Canvas& canvas, const Look& look, std::vector<std::string> tips, int y) {
    canvas.write_centred(y, fitted(look, std::move(tips), canvas.width()), look.theme[Role::muted]);
}

void draw_label(Canvas& canvas, int y, const std::string& text, Style style) {
    const bool has_paper = style.paper != screen::terminal_colour || style.reverse;
    const bool has_room = unicode::width(text) + 2 <= canvas.width();
    canvas.write_centred(y, has_paper && has_room ? ' ' + text + ' ' : text, style);
}

std::vector<std::string> notice_lines(const Look& look, const std::vector<std::string>& notices,
                                      int columns) {
    constexpr std::size_t most = 4;
    std::vector<std::string> lines;
    for (const std::string& notice : notices) {
        std::ranges::move(unicode::wrapped(notice, columns - 2), std::back_inserter(lines));
    }
    if (lines.size() > most) {
        lines.resize(most);
        lines.back() = look.words("config.more");
    }
    return lines;
}

void draw_paragraph(Canvas& canvas, Box box, const std::string& text, Style style) {
    const std::vector<std::string> lines = unicode::wrapped(text, canvas.width() - 2);
    for (int i = 0; i < std::min(box.height, static_cast<int>(lines.size())); ++i) {
        draw_label(canvas, box.y + i, lines[i], style);
    }
}

void draw_bar(Canvas& canvas, const Look& look, Box box, double share, Role role) {
    const auto halves = static_cast<int>(std::clamp(share, 0.0, 1.0) * 2 * box.width);
    for (int i = 0; i < box.width; ++i) {
        const int missing = std::clamp(2 * (i + 1) - halves, 0, 2);
        canvas.put({box.x + i, box.y}, look.symbols.bar[missing],
                   look.theme[missing == 2 ? Role::bar_rest : role]);
    }
}

Box draw_page(Canvas& canvas, const Look& look, const std::string& title,
              std::vector<std::string> tips, int width, int height) {
    const int spare = canvas.height() - height;
    const int margin = spare >= 4 ? 2 : std::min(1, canvas.height() / 3);
    height = std::min(height, canvas.height() - 2 * margin);
    width = std::min(width, canvas.width());
    const Box body{(canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height};
    if (margin > 0) {
        canvas.write_centred(body.y - margin, title, look.theme[Role::accent]);
        draw_footer(canvas, look, std::move(tips), body.y + height + margin - 1);
    }
    return body;
}

std::optional<Action> list_action(const Look& look, Key key) {
    switch (key) {
    case Key::up:
    case Key::shift_tab: return Action::up;
    case Key::down:
    case Key::tab: return Action::down;
    case Key::left: return Action::left;
    case Key::right: return Action::right;
    case Key::enter: return Action::reveal;
    case Key::escape: return Action::menu;
    default: return look.keys.action_of(key);
    }
}

bool Selection::move(std::optional<Action> action, int count) {
    if (!action || count == 0) {
        return false;
    }
    const int page = std::max(box_.height, 1);
    switch (*action) {
    case Action::up: row = (row + count - 1) % count; return true;
    case Action::down: row = (row + 1) % count; return true;
    case Action::first_row: row = std::max(row - page, 0); return true;
    case Action::last_row: row = std::min(row + page, count - 1); return true;
    case Action::first_column: row = 0; return true;
    case Action::last_column: row = count - 1; return true;
    default: return false;
    }
}

std::optional<int> Selection::pick(Point at) {
    if (!box_.contains(at)) {
        return std::nullopt;
    }
    return row = first_ + at.y - box_.y;
}

void draw_choice(Canvas& canvas, const Look& look, Box row, const std::string& name,
                 const std::string& value, bool selected) {
    const Style style = look.theme[selected ? Role::selected : Role::text];
    canvas.fill(row, style);
    if (selected) {
        canvas.put({row.x + 1, row.y}, look.symbols.pointer, style);
    }
    const int end = canvas.write({row.x + 3, row.y}, name, style);
    const std::string shown = unicode::shortened(value, row.x + row.width - end - 3);
    canvas.write({row.x + row.width - 2 - unicode::width(shown), row.y}, shown,
                 selected ? style : look.theme[Role::muted]);
}

} // namespace mines::ui
