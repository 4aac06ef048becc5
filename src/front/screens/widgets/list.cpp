#include "list.hpp"

#include "library/unicode/width.hpp"

namespace mines::screens {

std::optional<Action> list_action(const Look& look, Key key) {
    switch (key) {
    case Key::up:
    case Key::shift_tab: return Action::up;
    case Key::down:
    case Key::tab: return Action::down;
    case Key::left: return Action::left;
    case Key::right: return Action::right;
    case Key::page_up: return Action::first_row;
    case Key::page_down: return Action::last_row;
    case Key::enter: return Action::reveal;
    case Key::escape: return Action::menu;
    default: return look.keys.action_of(key);
    }
}

bool Selection::move(std::optional<Action> action, int count) {
    if (!action || count == 0) {
        return false;
    }
    const auto turn_page = [&](int direction) {
        const int rows = direction * std::max(box_.height, 1);
        first_ += rows;
        row = std::clamp(row + rows, 0, count - 1);
        return true;
    };
    switch (*action) {
    case Action::up: row = (row + count - 1) % count; return true;
    case Action::down: row = (row + 1) % count; return true;
    case Action::first_row: return turn_page(-1);
    case Action::last_row: return turn_page(1);
    case Action::first_column: row = 0; return true;
    case Action::last_column: row = count - 1; return true;
    default: return false;
    }
}

void Selection::scroll(int direction, int count) {
    constexpr int rows_a_step = 3;
    const int first =
        std::clamp(first_ + direction * rows_a_step, 0, std::max(0, count - box_.height));
    row = first == first_ ? row + direction
                          : std::clamp(row, first, first + std::max(0, box_.height - 1));
    row = std::clamp(row, 0, std::max(0, count - 1));
    first_ = first;
}

std::optional<int> Selection::pick(Point at) {
    if (!box_.contains(at)) {
        return std::nullopt;
    }
    return row = first_ + at.y - box_.y;
}

void Selection::fit(Box box, int count) {
    box_ = box;
    box_.height = std::clamp(box.height, 0, count);
    first_ = std::max(std::min(first_, row - keeps_above), row - std::max(box.height - 1, 0));
    first_ = std::clamp(first_, 0, count - box_.height);
}

void Selection::draw_arrows(Canvas& canvas, const Look& look, int count) const {
    const int x = std::min(box_.x + box_.width + 1, canvas.width() - 1);
    const auto arrow = [&](int y, char32_t symbol, Key key) {
        canvas.put({x, y}, symbol, look.theme[Role::accent]);
        canvas.hotspots.push_back({{x - 1, y, 3, 1}, key});
    };
    if (first_ > 0) {
        arrow(box_.y, look.symbols.more[0], Key::page_up);
    }
    if (first_ + box_.height < count) {
        arrow(box_.y + box_.height - 1, look.symbols.more[1], Key::page_down);
    }
}

void draw_choice(Canvas& canvas, const Look& look, Box row, const std::string& name,
                 const std::string& value, bool selected, Role value_role) {
    const Style style = look.theme[selected ? Role::selected : Role::text];
    canvas.fill(row, style);
    if (selected) {
        canvas.put({row.x + 1, row.y}, look.symbols.pointer, style);
    }
    const int end = canvas.write({row.x + 3, row.y}, name, style);
    const std::string shown = unicode::shortened(value, row.x + row.width - end - 3);
    canvas.write({row.x + row.width - 2 - unicode::width(shown), row.y}, shown,
                 selected ? style : look.theme[value_role]);
}

} // namespace mines::screens
