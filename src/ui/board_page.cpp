#include "board_page.hpp"

#include "mines/unicode/width.hpp"
#include "widgets.hpp"

#include <fmt/format.h>

namespace mines::ui {
namespace {

constexpr int message_rows = 3; // Kept free where there is room, so the board never jumps.
constexpr int header_width = 50;

void draw_header(Canvas& canvas, const Look& look, const BoardPage& page, int y, int board_width) {
    const int width = std::min(canvas.width(), std::max(board_width - 2, header_width));
    int left = (canvas.width() - width) / 2;
    int right = left + width;
    left = canvas.write({left, y}, look.words("game.mines") + ' ', look.theme[Role::text]);
    left = canvas.write({left, y}, fmt::format("{:03}", page.mines_left), look.theme[Role::strong]);

    const std::string target = " / " + page.target;
    if (right - left > unicode::width(page.time + target)) {
        right -= unicode::width(target);
        canvas.write({right, y}, target, look.theme[Role::muted]);
    }
    right = std::max(left + 1, right - unicode::width(page.time));
    canvas.write({right, y}, page.time, look.theme[Role::strong]);
    draw_bar(canvas, look, {left + 2, y, right - left - 4, 1}, page.progress,
             page.progress > 1 ? Role::bar_late : Role::bar);
}

/// As few lines as it takes, of about one length.
std::vector<std::string> balanced_lines(const std::string& text, int columns) {
    std::vector<std::string> lines = unicode::wrapped(text, columns);
    if (lines.size() > 1) {
        const int even = unicode::width(text) / static_cast<int>(lines.size()) + 6;
        if (auto narrower = unicode::wrapped(text, std::min(columns, even));
            narrower.size() == lines.size()) {
            lines = std::move(narrower);
        }
    }
    return lines;
}

std::vector<Message> wrapped_messages(const BoardPage& page, int columns) {
    std::vector<Message> lines;
    for (const Message& message : page.messages) {
        for (std::string& line : balanced_lines(message.text, std::min(columns, 100))) {
            lines.push_back({std::move(line), message.role});
        }
    }
    return lines;
}

} // namespace

void draw_board_page(Canvas& canvas, const Look& look, BoardView& view, const BoardPage& page) {
    const std::vector<Message> lines = wrapped_messages(page, canvas.width());
    const int height = canvas.height();
    const int header = height >= 3 ? 1 : 0;
    // What is left once the whole board and its frame show. A board that must scroll anyway
    // gives the usual rows; one that only just fits keeps its own.
    const int spare = height - header - (page.size.height + 2);
    const int usual = std::min(message_rows + 1, spare >= 1 ? spare : height / 4);
    const int wanted = static_cast<int>(lines.size());
    const int below = std::max(usual, std::min(wanted, height / 2));

    const Box board = view.measure(page.size, canvas.width(), height - header - below);
    int y = (height - header - board.height - std::max(usual, std::min(below, spare)) + 1) / 2;
    y = std::clamp(y, 0, height - header - board.height - below);
    if (header > 0) {
        draw_header(canvas, look, page, y++, board.width);
    }
    view.draw(canvas, look, {std::max(0, (canvas.width() - board.width) / 2), y}, page.cursor,
              page.tile_at);
    if (!page.banner.empty()) {
        draw_label(canvas, y + board.height / 2, page.banner, look.theme[Role::selected]);
    }
    y += board.height;
    for (int i = 0; i < std::min(wanted, below); ++i) {
        draw_label(canvas, y + i, lines[i].text, look.theme[lines[i].role]);
    }
    // The aside keeps to the last of the usual rows, so it does not jump as messages come and go.
    const int aside = std::max(wanted, usual - 2);
    const bool has_aside = !page.aside.empty() && y + aside + 1 < height &&
                           unicode::width(page.aside) <= canvas.width();
    if (has_aside) {
        canvas.write_centred(y + aside, page.aside, look.theme[Role::muted]);
    }
    const int used = has_aside ? aside + 1 : wanted;
    if (y + used < height) { // A blank line comes before it where there is room.
        draw_footer(canvas, look, page.tips,
                    std::min(y + std::max(used + 1, usual - 1), height - 1));
    }
}

} // namespace mines::ui
