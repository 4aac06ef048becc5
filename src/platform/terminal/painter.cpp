#include "painter.hpp"

#include "library/unicode/width.hpp"
#include "platform/os/environment.hpp"

#include <curses.h>

#include <algorithm>
#include <array>
#include <limits>
#include <ranges>

namespace mines::terminal {
namespace {

#ifdef PDCURSES
// PDCurses gives every character one cell, so that of a wide one's second half must be filled.
constexpr std::wstring_view second_half = L"\u200B";
#else
constexpr std::wstring_view second_half;
#endif

int usable_colours(int most) {
    if (!os::environment("NO_COLOR").empty() || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8) {
        return 0;
    }
    if (COLORS < 16) {
        return 8;
    }
    return std::min(most, COLORS < 256 ? 16 : 256);
}

/// PDCurses numbers the basic colours in another order, so they go by name.
short curses_colour(canvas::Colour colour) {
    constexpr std::array<short, 8> basic{COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                         COLOR_BLUE,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    return colour < 0 || colour > 15 ? colour
                                     : static_cast<short>(basic[colour % 8] + (colour & 8));
}

void define_pair(short pair, canvas::Colour ink, canvas::Colour paper) {
#ifdef NCURSES_VERSION
    // A direct-colour terminal reads a number as red, green and blue, but keeps the lowest ones for
    // a palette. A trace of red lifts the pure blues and black clear of those.
    constexpr int direct_colours = 1 << 24;
    const auto direct = [](canvas::Colour colour) -> int {
        if (colour < 8) {
            return colour;
        }
        const auto [red, green, blue] = canvas::rgb_of(colour);
        return std::max(red, green == 0 ? 1 : 0) << 16 | green << 8 | blue;
    };
    if (COLORS >= direct_colours) {
        init_extended_pair(pair, direct(ink), direct(paper));
        return;
    }
#endif
    init_pair(pair, curses_colour(ink), curses_colour(paper));
}

attr_t attributes_of(canvas::Style style) {
    return (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0) |
           (style.underline ? A_UNDERLINE : 0);
}

/// When a tall cursor steps down, one of its rows reappears lower. Curses takes that for a scroll,
/// and then has to repaint whole rows, at five times the cost of the step.
bool only_seems_to_scroll(const canvas::Canvas& before, const canvas::Canvas& after) {
    constexpr std::size_t most_rows = 12; // Two of the tallest cells, the clock and a message.
    const auto is_same = [&](int old_row, int new_row) {
        return std::ranges::all_of(std::views::iota(0, after.width()), [&](int x) {
            return before.at({x, old_row}) == after.at({x, new_row});
        });
    };
    std::vector<int> changed;
    for (int y = 0; y < after.height() && changed.size() <= most_rows; ++y) {
        changed.insert(changed.end(), is_same(y, y) ? 0 : 1, y);
    }
    return changed.size() > 2 && changed.size() <= most_rows &&
           std::ranges::any_of(changed, [&](int from) {
               return std::ranges::any_of(changed, [&](int to) { return is_same(from, to); });
           });
}

} // namespace

Painter::Painter(canvas::Abilities most) : abilities_(most) {
    abilities_.colours = usable_colours(most.colours);
}

void Painter::paint(const canvas::Canvas& canvas) {
    // Previewing themes can use up the pairs. Starting afresh needs only this frame's.
    if (!pairs_.empty() && std::ssize(pairs_) > std::min(COLOR_PAIRS, 256) * 3 / 4) {
        pairs_.clear();
        forget();
    }
    const bool comparable = canvas.width() == shown_.width() && canvas.height() == shown_.height();
    if (!comparable) {
        wattr_set(stdscr, 0, 0, nullptr);
        werase(stdscr);
    }
    const bool sends_rows_apart = comparable && only_seems_to_scroll(shown_, canvas);
    const canvas::Glyph blank;
    for (int y = 0; y < canvas.height(); ++y) {
        const auto has_changed = [&](int x) {
            return canvas.at({x, y}) != (comparable ? shown_.at({x, y}) : blank);
        };
        for (int x = 0; x < canvas.width();) {
            const int start = x++;
            if (has_changed(start)) {
                const canvas::Style style = canvas.at({start, y}).style;
                while (x < canvas.width() && canvas.at({x, y}).style == style && has_changed(x)) {
                    ++x;
                }
                paint_run(canvas, {start, y}, x - start);
            }
        }
        if (sends_rows_apart && is_linetouched(stdscr, y)) {
            wrefresh(stdscr);
        }
    }
    place_caret(canvas.caret);
    wrefresh(stdscr);
    shown_ = canvas;
}

void Painter::forget() {
    shown_ = {0, 0};
    caret_shows_.reset();
    clearok(curscr, TRUE);
}

void Painter::paint_run(const canvas::Canvas& canvas, canvas::Point start, int length) {
    const auto fits = [&](char32_t character) {
        return character <=
               (abilities_.unicode ? char32_t{std::numeric_limits<wchar_t>::max()} : 0x7E);
    };
    std::wstring text;
    for (int x = start.x; x < start.x + length; ++x) {
        const canvas::Glyph& cell = canvas.at({x, start.y});
        if (!fits(cell.character)) {
            text.append(unicode::width(cell.character), L'?');
        } else if (cell.character != canvas::Glyph::tail) {
            text += static_cast<wchar_t>(cell.character);
            text += unicode::width(cell.character) == 2 ? second_half : L"";
        }
        for (const char32_t mark : cell.marks) {
            if (mark != 0 && fits(mark)) {
                text += static_cast<wchar_t>(mark);
            }
        }
    }
    const canvas::Glyph& first = canvas.at(start);
    wattr_set(stdscr, attributes_of(first.style), pair_of(first.style), nullptr);
    mvwaddwstr(stdscr, start.y, start.x + (first.character == canvas::Glyph::tail ? 1 : 0),
               text.c_str());
}

void Painter::place_caret(std::optional<canvas::Point> caret) {
    if (caret_shows_ != caret.has_value()) {
        caret_shows_ = caret.has_value();
        curs_set(caret ? 1 : 0);
        leaveok(stdscr, !caret);
    }
    if (caret) {
        wmove(stdscr, caret->y, caret->x);
    }
}

short Painter::pair_of(canvas::Style style) {
    const auto usable = [&](canvas::Colour colour) {
        return colour < abilities_.colours ? colour : canvas::terminal_colour;
    };
    const std::pair colours{usable(style.ink), usable(style.paper)};
    if (colours.first < 0 && colours.second < 0) {
        return 0;
    }
    if (const auto known = pairs_.find(colours); known != pairs_.end()) {
        return known->second;
    }
    const auto pair = static_cast<short>(pairs_.size() + 1);
    if (pair >= std::min(COLOR_PAIRS, 256)) {
        return 0;
    }
    define_pair(pair, colours.first, colours.second);
    return pairs_[colours] = pair;
}

} // namespace mines::terminal
