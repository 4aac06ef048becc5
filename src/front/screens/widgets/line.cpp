#include "line.hpp"

#include "library/unicode/utf8.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {
namespace {

std::vector<std::string> balanced_lines(const std::string& text, int columns) {
    constexpr int narrow = 40; // So few words to a line leave nothing to even out.
    std::vector<std::string> lines = unicode::wrapped(text, columns);
    if (lines.size() > 1 && columns > narrow) {
        const int even = unicode::width(text) / static_cast<int>(lines.size()) + 6;
        if (auto narrower = unicode::wrapped(text, std::min(columns, even));
            narrower.size() == lines.size()) {
            lines = std::move(narrower);
        }
    }
    return lines;
}

} // namespace

int width_of(const Line& line) {
    int width = 0;
    for (const Span& span : line) {
        width += unicode::width(span.text);
    }
    return width;
}

int width_of(const Lines& lines) {
    int width = 0;
    for (const Line& line : lines) {
        width = std::max(width, width_of(line));
    }
    return width;
}

void append(Line& line, const Line& more) {
    line.insert(line.end(), more.begin(), more.end());
}

Lines sentence_lines(const Look& look, const Span& sentence, int columns) {
    const Style style = look.theme[sentence.role];
    const bool has_paper = style.paper != canvas::terminal_colour || style.reverse;
    const std::string edge = has_paper && columns > 12 ? " " : "";
    Lines lines;
    for (std::string& text : balanced_lines(sentence.text, columns - 2 * unicode::width(edge))) {
        lines.push_back({{text.insert(0, edge).append(edge), sentence.role, sentence.key}});
    }
    return lines;
}

Lines flowed(const Look& look, const Lines& parts, const std::string& gap, int columns) {
    Lines lines;
    bool is_open = false; // The last line can take another part.
    for (const Line& part : parts) {
        const Lines own = part.size() == 1 ? sentence_lines(look, part[0], columns) : Lines{part};
        if (own.size() == 1 && is_open &&
            width_of(lines.back()) + unicode::width(gap) + width_of(own[0]) <= columns) {
            lines.back().push_back({gap, Role::muted});
            append(lines.back(), own[0]);
        } else if (!own.empty()) {
            lines.insert(lines.end(), own.begin(), own.end());
            is_open = own.size() == 1;
        }
    }
    return lines;
}

Line bar_line(const Look& look, int width, double share, Role role) {
    width = std::max(width, 0);
    const auto eighths = static_cast<int>(std::clamp(share, 0.0, 1.0) * 8 * width);
    const std::u32string_view patterns = look.symbols.bar;
    const auto repeated = [](int count, char32_t piece) {
        return unicode::encode(std::u32string(count, piece));
    };
    const bool is_solid = look.theme[role].ink != canvas::terminal_colour;
    const bool has_track = look.theme[Role::bar_rest].paper != canvas::terminal_colour;
    const int parts = look.is_ascii() || eighths % 8 == 0 ? 0 : 1;
    return {
        {repeated(eighths / 8, is_solid ? U' ' : patterns[role == Role::bar_late ? 1 : 0]),
         role,
         {},
         is_solid},
        {repeated(parts, U"█▏▎▍▌▋▊▉"[eighths % 8]), role},
        {repeated(width - eighths / 8 - parts, has_track ? U' ' : patterns[2]), Role::bar_rest}};
}

void draw_line(Canvas& canvas, const Look& look, Point start, const Line& line) {
    for (const Span& span : line) {
        const Style style = look.theme[span.role];
        const int end =
            canvas.write(start, span.text, span.is_solid ? Style{.paper = style.ink} : style);
        if (span.key) {
            canvas.hotspots.push_back({{start.x, start.y, end - start.x, 1}, *span.key});
        }
        start.x = end;
    }
}

void draw_lines(Canvas& canvas, const Look& look, Box box, const Lines& lines) {
    for (int i = 0; i < std::min(box.height, static_cast<int>(lines.size())); ++i) {
        draw_line(canvas, look, {box.x, box.y + i}, lines[i]);
    }
}

void draw_centred(Canvas& canvas, const Look& look, Box box, const Lines& lines) {
    for (int i = 0; i < std::min(box.height, static_cast<int>(lines.size())); ++i) {
        const int x = std::max(0, box.x + (box.width - width_of(lines[i])) / 2);
        draw_line(canvas, look, {x, box.y + i}, lines[i]);
    }
}

} // namespace mines::screens
