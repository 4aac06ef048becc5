#include "canvas.hpp"

#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

#include <algorithm>

namespace mines::canvas {

Canvas::Canvas(int width, int height)
    : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height) {}

int Canvas::put(Point point, char32_t character, Style style) {
    const Box whole{0, 0, width_, height_};
    const int columns = unicode::width(character);
    const Point last{point.x + columns - 1, point.y};
    if (unicode::is_control(character) || !whole.contains(last)) {
        return point.x + columns;
    }
    if (columns == 0) {
        auto& marks = cell({at(last).character == Glyph::tail ? last.x - 1 : last.x, last.y}).marks;
        if (auto* const free = std::ranges::find(marks, 0); free != marks.end()) {
            *free = character;
        }
    } else if (whole.contains(point)) {
        split_wide(point);
        split_wide(last);
        cell(last) = {Glyph::tail, {}, style};
        cell(point) = {character, {}, style};
    }
    return point.x + columns;
}

/// Half of a wide character cannot be shown, so its other half becomes a space.
void Canvas::split_wide(Point point) {
    const int right = at(point).character == Glyph::tail ? point.x : point.x + 1;
    if (right < width_ && at({right, point.y}).character == Glyph::tail) {
        cell({right, point.y}).character = cell({right - 1, point.y}).character = U' ';
    }
}

int Canvas::write(Point point, std::string_view text, Style style) {
    for (const char32_t character : unicode::decode(text)) {
        point.x = put(point, character, style);
    }
    return point.x;
}

void Canvas::write_centred(int y, std::string_view text, Style style) {
    write({std::max(0, (width_ - unicode::width(text)) / 2), y}, text, style);
}

void Canvas::fill(Box box, Style style, char32_t character) {
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (int x = box.x; x < box.x + box.width; ++x) {
            put({x, y}, character, style);
        }
    }
}

std::string Canvas::text() const {
    std::string text;
    for (int y = 0; y < height_; ++y) {
        std::u32string row;
        for (int x = 0; x < width_; ++x) {
            row += at({x, y}).character;
            row.append(at({x, y}).marks.begin(), at({x, y}).marks.end());
        }
        std::erase(row, 0);
        text += unicode::encode(row.substr(0, row.find_last_not_of(U' ') + 1)) + '\n';
    }
    return text;
}

} // namespace mines::canvas
