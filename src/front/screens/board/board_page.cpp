#include "board_page.hpp"

#include "front/screens/widgets/dots.hpp"
#include "front/screens/widgets/page.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {
namespace {

constexpr int large_time_rows = 3;

/// The counter, the bar and the clock. Gives the bar's place.
Box draw_header(Canvas& canvas, const Look& look, const BoardPage& page, const PageLayout& layout) {
    constexpr int least_bar = 8;
    const Box box = layout.header;
    if (box.height == 0) {
        return {};
    }
    const Line left{{' ' + look.words("game.mines") + ' ' + page.counter + ' ', Role::counter}};
    Line right{{page.time.empty() ? "" : ' ' + page.time + ' ', Role::clock}};
    // What the bar is heading for belongs in the top row, if there is one.
    if (!layout.has_top_row && box.width >= width_of(left) + width_of(right) +
                                                unicode::width(page.target) + least_bar + 3) {
        right.push_back({' ' + page.target, Role::muted});
    }
    const Box bar{box.x + width_of(left) + 1, box.y,
                  box.width - width_of(left) - width_of(right) - (width_of(right) > 0 ? 2 : 1), 1};
    const Role on_time = page.is_won ? Role::bar_won : Role::bar;
    draw_line(canvas, look, {box.x, box.y}, left);
    draw_line(
        canvas, look, {bar.x, bar.y},
        bar_line(look, bar.width, page.progress, page.progress > 1 ? Role::bar_late : on_time));
    for (const BarMark& mark : bar.width > 0 ? page.timeline : std::vector<BarMark>()) {
        const Point at{bar.x + column_of(mark.share, bar.width), bar.y};
        Style style = look.theme[mark.role];
        style.paper = mark.is_quiet && at.x < canvas.width() && at.y < canvas.height()
                          ? canvas.at(at).style.paper
                          : style.paper;
        canvas.put(at, mark.symbol, style);
    }
    draw_line(canvas, look, {std::max(bar.x - 1, box.x + box.width - width_of(right)), box.y},
              right);
    return bar;
}

void draw_tag(Canvas& canvas, const Look& look, const Geometry& board, const NameTag& tag) {
    const Box cell = board.box_of(tag.at);
    const Box all = board.cells();
    if (!all.contains({cell.x, cell.y})) {
        return;
    }
    if (is_tiled(board.cell())) {
        const std::string name = unicode::padded(tag.name, cell.width - 1);
        const int x = std::min(cell.x, all.x + all.width - unicode::width(name));
        canvas.write({x, cell.y + cell.height - 1}, name, look.theme[tag.role]);
    } else {
        canvas.write({cell.x + cell.width - 1, cell.y}, tag.initial, look.theme[tag.role]);
    }
}

std::vector<Tip> all_tips(const BoardPage& page) {
    std::vector<Tip> tips = page.tips;
    tips.insert(tips.end(), page.more_tips.begin(), page.more_tips.end());
    tips.insert(tips.end(), page.last_tips.begin(), page.last_tips.end());
    return tips;
}

int essential_rows(const Look& look, const std::vector<Note>& notes, int columns) {
    return static_cast<int>(note_lines(look, notes, columns, 0).size());
}

/// Gives the columns that it took.
int draw_large_time(Canvas& canvas, const Look& look, const BoardPage& page, Point corner) {
    const auto& [whole, fraction] = *page.large_time;
    Dots dots({corner.x, corner.y, width_in_signs(whole), large_time_rows});
    const int end =
        dots.write({corner.x, 2 * corner.y + 1}, whole, ink_of(look.theme[Role::strong]));
    dots.draw(canvas);
    return canvas.write({end - 1, corner.y + large_time_rows - 1}, fraction,
                        look.theme[Role::muted]) -
           corner.x;
}

/// Moves the messages to the foot of the box, if they fit there with `kept` rows to spare. Gives
/// the other notes, and takes the messages' rows from the box.
std::vector<Note> draw_messages(Canvas& canvas, const Look& look, std::vector<Note> notes, Box& box,
                                int kept) {
    std::vector<Note> messages;
    std::ranges::copy_if(notes, std::back_inserter(messages), &Note::is_message);
    for (Note& message : messages) {
        message.starts_paragraph = false;
    }
    const Lines lines = note_lines(look, messages, box.width, box.height - kept);
    const int rows = static_cast<int>(lines.size());
    if (rows > 0 && rows <= box.height - kept) {
        box.height -= rows;
        draw_centred(canvas, look, {box.x, box.y + box.height, box.width, rows}, lines);
        std::erase_if(notes, std::mem_fn(&Note::is_message));
    }
    return notes;
}

/// The keys that the bottom row has no room for keep to the panel's foot.
void draw_panel(Canvas& canvas, const Look& look, const BoardPage& page, Box below,
                const std::vector<Tip>& left_out) {
    Box panel = page.layout.panel;
    std::vector<Note> notes = draw_messages(canvas, look, page.notes, below, 0);
    if (page.large_time) { // It goes under the headline.
        draw_lines(canvas, look, panel, note_lines(look, {notes.front()}, panel.width, 0));
        draw_large_time(canvas, look, page, {panel.x, panel.y + 2});
        notes.erase(notes.begin());
        panel = {panel.x, panel.y + large_time_rows + 3, panel.width,
                 panel.height - large_time_rows - 3};
    }
    const Lines lines = note_lines(look, notes, panel.width, panel.height);
    draw_lines(canvas, look, panel, lines);
    const Lines tips = look.is_tapped ? Lines() : tip_list(left_out);
    const Box board = page.layout.board.bounds();
    const int rows = static_cast<int>(tips.size());
    const int top =
        std::max(panel.y + static_cast<int>(lines.size()) + 2, board.y + board.height - rows);
    if (top + rows <= panel.y + panel.height) {
        draw_lines(canvas, look, {panel.x, top, panel.width, rows}, tips);
    }
}

/// The notes line up with the board's left edge, as far as their width allows.
void draw_below(Canvas& canvas, const Look& look, const BoardPage& page, const PageLayout& layout,
                Box box) {
    std::vector<Note> notes = page.notes;
    std::erase_if(notes, std::mem_fn(&Note::is_message));
    notes =
        draw_messages(canvas, look, page.notes, box,
                      page.large_time ? large_time_rows : essential_rows(look, notes, box.width));
    if (!layout.has_top_row && essential_rows(look, notes, box.width) == 0) {
        notes.push_back(note_of(page.title, Role::muted, Need::extra));
    }
    for (Note& note : notes) {
        note.starts_paragraph = note.starts_paragraph && layout.is_roomy();
    }
    int indent = 0;
    if (page.large_time) {
        const int x = std::min(layout.header.x, box.x + std::max(0, (box.width - 60) / 2));
        box = {x, box.y + (box.height > large_time_rows ? 1 : 0), box.x + box.width - x,
               box.height - (box.height > large_time_rows ? 1 : 0)};
        indent = draw_large_time(canvas, look, page, {box.x, box.y}) + 3;
    }
    const int rows = box.height - (layout.is_roomy() ? 1 : 0);
    const Lines lines = note_lines(look, notes, box.width - indent, rows);
    const int gap = std::ssize(lines) < box.height ? 1 : 0;
    const int x =
        indent > 0
            ? box.x + indent
            : std::max(box.x, std::min(layout.header.x, box.x + box.width - width_of(lines)));
    draw_lines(canvas, look, {x, box.y + gap, box.width, box.height - gap}, lines);
}

/// Arrows for a finger. They share the row, and each scrolls the board by about half a window.
void draw_scroll_buttons(Canvas& canvas, const Look& look, const Geometry& geometry, Box row) {
    const Size shown = geometry.turned(geometry.shown());
    const Size board = geometry.turned(geometry.board());
    const Point turns{shown.width < board.width ? std::max(1, shown.width / 6) : 0,
                      shown.height < board.height ? std::max(1, shown.height / 6) : 0};
    std::vector<std::pair<char32_t, Point>> arrows{{look.symbols.more[3], {-turns.x, 0}},
                                                   {look.symbols.more[0], {0, -turns.y}},
                                                   {look.symbols.more[1], {0, turns.y}},
                                                   {look.symbols.more[2], {turns.x, 0}}};
    std::erase_if(arrows, [](const auto& arrow) { return arrow.second == Point(); });
    const auto count = static_cast<int>(arrows.size());
    const int pitch = std::min(16, (row.width + 1) / count);
    for (int i = 0; i < count; ++i) {
        const Box box{row.x + (row.width + 1 - count * pitch) / 2 + i * pitch, row.y, pitch - 1,
                      row.height};
        canvas.fill(box, look.theme[Role::button]);
        canvas.put({box.x + box.width / 2, box.y}, arrows[i].first, look.theme[Role::button]);
        canvas.hotspots.push_back({box, Key(), arrows[i].second});
    }
}

constexpr int rows_for_arrows = 2; // With a gap under them.

/// The board gives way to the essential notes, and for a finger to the arrows and tall buttons.
PageLayout with_room_below(const Look& look, const BoardPage& page, Point window) {
    constexpr int least_board_rows = 7; // With its frame, the header and the buttons.
    PageLayout layout = page.layout;
    const int notes = essential_rows(look, page.notes, layout.below.width);
    if (layout.has_panel() || (notes == 0 && !look.is_tapped)) {
        return layout;
    }
    const int most =
        look.is_tapped ? std::max(window.y - least_board_rows, window.y / 2) : window.y / 2 - 1;
    // A board that shows whole is worth more than tall buttons.
    const bool has_tall_buttons =
        look.is_tapped && !layout.board.shows_all() && layout.below.height >= 1 + rows_for_arrows;
    for (int tries = 0; tries < 2; ++tries) { // A board that has given way may need the arrows.
        const int arrows = look.is_tapped && !layout.board.shows_all() ? rows_for_arrows : 0;
        const int rows = notes + arrows + (has_tall_buttons ? 1 : 0);
        if (rows > layout.below.height) {
            layout = lay_out_above(std::min(rows, most), page.layout.board, look.cell_size, window);
        }
    }
    return layout;
}

} // namespace

BoardPage page_for(const ShownBoard& board, const Look& look, const Canvas& canvas) {
    const auto digits = static_cast<int>(std::to_string(board.view().level().mines).size());
    return {.layout = lay_out(board.size(), look.cell_size, {canvas.width(), canvas.height()}),
            .tile_at = [&look, &board](Position at) { return tile_of(look, board, at); },
            .counter =
                unicode::right_aligned(std::to_string(board.mines_left()), std::max(2, digits)),
            .is_won = board.status() == Status::won};
}

bool has_room_for_large_time(const Look& look, const PageLayout& layout) {
    return !look.is_ascii() &&
           (layout.has_panel() ||
            (layout.below.height >= large_time_rows + (look.is_tapped ? 1 : 0) &&
             layout.below.width >= 70));
}

void show_start(BoardPage& page, const Look& look, const ShownBoard& board,
                std::optional<Position> start) {
    if (start && !board.has_started()) {
        overlay(page, [&look, start](Position at, Tile tile) {
            return at == start && tile.role != Role::flag ? Tile{look.symbols.pointer, Role::safe}
                                                          : tile;
        });
    }
}

int spare_rows(const Look& look, const BoardPage& page) {
    const PageLayout& layout = page.layout;
    return (layout.has_panel() ? layout.panel.height - 1 : layout.below.height) -
           essential_rows(look, page.notes, layout.note_columns());
}

Box draw_board_page(Canvas& canvas, const Look& look, BoardView& view, const BoardPage& page) {
    const PageLayout layout = with_room_below(look, page, {canvas.width(), canvas.height()});
    view.arrange(layout.board, page.focus);
    view.draw(canvas, look, page.tile_at, page.cursor);
    for (const NameTag& tag : page.tags) {
        draw_tag(canvas, look, view.geometry(), tag);
    }
    const Box board = layout.board.bounds();
    draw_centred(canvas, look, {board.x, board.y + board.height / 2, board.width, 1},
                 sentence_lines(look, {page.banner, Role::selected}, canvas.width()));
    if (layout.has_top_row) {
        draw_top_row(canvas, look, page.title, page.target);
    }

    // Buttons keep to the foot of the window, so that no note moves them from under a finger.
    Box below = layout.below;
    const int spare =
        below.height - (layout.has_panel() ? 0 : essential_rows(look, page.notes, below.width));
    const bool has_arrows = look.is_tapped && !layout.board.shows_all() && spare > 0;
    const int for_arrows = has_arrows ? std::min(spare, rows_for_arrows) : 0;
    const Footer footer = footer_of(
        look, all_tips(page), canvas.width(),
        below.y + below.height < canvas.height() ? std::clamp(1 + spare - for_arrows, 1, 2) : 0);
    draw_footer(canvas, look, footer.lines);
    below.height -= std::max(0, static_cast<int>(footer.lines.size()) - 1);
    if (has_arrows) {
        const int rows = spare >= 5 ? 2 : 1;
        below.height -= rows + for_arrows - 1;
        draw_scroll_buttons(canvas, look, layout.board,
                            {0, below.y + below.height, canvas.width(), rows});
    }
    layout.has_panel() ? draw_panel(canvas, look, page, below, footer.left_out)
                       : draw_below(canvas, look, page, layout, below);
    return draw_header(canvas, look, page, layout);
}

} // namespace mines::screens
