#include "board_page.hpp"

#include "library/unicode/formatted.hpp"
#include "library/unicode/width.hpp"

namespace mines::screens {
namespace {

void draw_progress_bar(Canvas& canvas, const Look& look, const BoardPage& page, Box box) {
    draw_line(
        canvas, look, {box.x, box.y},
        bar_line(look, box.width, page.progress, page.progress > 1 ? Role::bar_late : Role::bar));
    if (page.timeline && box.width > 0) {
        for (const BarMark& mark : *page.timeline) {
            canvas.put({box.x + column_of(mark.share, box.width), box.y}, mark.symbol,
                       look.theme[mark.role]);
        }
    }
}

struct Header {
    bool has_title;
    Box bar;
};

Header draw_header(Canvas& canvas, const Look& look, const BoardPage& page,
                   const PageLayout& layout) {
    constexpr int gaps = 4;
    constexpr int bar_beside_title = 10;
    const Box box = layout.header;
    Line left{{look.words("game.mines") + ' ', Role::muted},
              {unicode::formatted("{:03}", page.mines_left), Role::strong}};
    Line right{{page.time, Role::strong},
               {(page.time.empty() ? "" : "  ") + page.target, Role::muted}};
    const auto spare = [&] { return box.width - width_of(left) - width_of(right); };
    if (spare() < 1) {
        right.pop_back();
    }
    const bool has_title = !layout.has_panel() && !page.timeline &&
                           spare() >= unicode::width(page.title) + 3 + gaps + bar_beside_title;
    if (has_title) {
        left.push_back({"   " + page.title, Role::muted});
    }
    const Box bar{box.x + width_of(left) + gaps / 2, box.y, spare() - gaps, box.height};
    if (box.height > 0) {
        draw_line(canvas, look, {box.x, box.y}, left);
        draw_progress_bar(canvas, look, page, page.timeline && layout.has_panel() ? Box() : bar);
        draw_line(canvas, look, {box.x + width_of(left) + std::max(1, spare()), box.y}, right);
    }
    return {has_title, bar};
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

std::vector<Tip> tips_in_order(std::initializer_list<std::vector<Tip>> lists) {
    std::vector<Tip> tips;
    for (const std::vector<Tip>& list : lists) {
        tips.insert(tips.end(), list.begin(), list.end());
    }
    return tips;
}

int essential_rows(const Look& look, const BoardPage& page, int columns) {
    return static_cast<int>(note_lines(look, page.notes, columns, 0).size());
}

/// The tips keep to the panel's foot, so that they stay put for the mouse. Gives its timeline's
/// place.
Box draw_panel(Canvas& canvas, const Look& look, const BoardPage& page) {
    const Box panel = page.layout.panel;
    const Lines title = sentence_lines(look, {page.title, Role::accent}, panel.width);
    const Box timeline{panel.x, panel.y + static_cast<int>(title.size()),
                       page.timeline ? panel.width : 0, 1};
    draw_progress_bar(canvas, look, page, timeline);
    const int top = static_cast<int>(title.size()) + (page.timeline ? 2 : 1);
    Lines tips = tip_list(page.more_tips);
    constexpr int air = 4; // Words need it more than tips need a list.
    const bool lists_tips =
        top + essential_rows(look, page, panel.width) + air + std::ssize(tips) <= panel.height;
    tips.resize(lists_tips ? tips.size() : 0);
    const int tips_top = panel.height - static_cast<int>(tips.size());

    const auto draw_from = [&](int y, const Lines& lines) {
        for (const Line& line : lines) {
            draw_line(canvas, look, {panel.x, panel.y + y++}, line);
        }
    };
    draw_from(0, title);
    draw_from(top, note_lines(look, page.notes, panel.width, tips_top - top - 1));
    draw_from(tips_top, tips);

    Box below = page.layout.below;
    const Lines footer =
        footer_lines(look,
                     tips_in_order({page.tips, lists_tips ? std::vector<Tip>() : page.more_tips,
                                    page.last_tips}),
                     below.width, look.is_tapped ? std::min(2, canvas.height() - below.y) : 1);
    below.height = static_cast<int>(footer.size());
    if (!footer.empty()) {
        below.width = std::max(page.layout.header.width + 2, width_of(footer[0]) + 2);
        draw_centred(canvas, look, below, footer);
    }
    return timeline;
}

/// They share the row, and each goes about half a window.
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

Lines footer_of(const Look& look, const BoardPage& page, int columns, int rows) {
    return footer_lines(look, tips_in_order({page.tips, page.more_tips, page.last_tips}), columns,
                        std::min(2, rows));
}

/// They keep to the foot of the window, so that no note moves them from under a finger. Gives the
/// rows that they took, of those that are spare.
int draw_buttons(Canvas& canvas, const Look& look, const BoardPage& page, const Geometry& board,
                 int spare) {
    const int for_arrows = board.shows_all() ? 0 : std::clamp(spare - 1, 0, rows_for_arrows);
    const Lines buttons = footer_of(look, page, canvas.width(), spare - for_arrows);
    int taken = static_cast<int>(buttons.size());
    draw_centred(canvas, look, {0, canvas.height() - taken, canvas.width(), taken}, buttons);
    if (for_arrows > 0) {
        const int rows = spare >= 6 ? 2 : 1;
        taken += rows + for_arrows - 1;
        draw_scroll_buttons(canvas, look, board,
                            {0, canvas.height() - taken, canvas.width(), rows});
    }
    return taken;
}

void draw_below(Canvas& canvas, const Look& look, const BoardPage& page, const PageLayout& layout,
                bool with_title) {
    Box box = layout.below;
    const int essential = essential_rows(look, page, box.width);
    Lines footer;
    if (look.is_tapped) {
        box.height -= draw_buttons(canvas, look, page, layout.board,
                                   std::max(std::min(box.height, 1), box.height - essential));
    } else {
        footer = footer_of(look, page, box.width, box.height - essential);
    }
    std::vector<Note> notes = page.notes;
    if (with_title && essential == 0) {
        notes.push_back(note_of(page.title, Role::muted, Need::extra));
    }
    if (!layout.is_roomy()) {
        for (Note& note : notes) {
            note.starts_paragraph = false;
        }
    }
    const int gap = layout.is_roomy() && essential + std::ssize(footer) + 2 <= box.height ? 1 : 0;
    Lines lines =
        note_lines(look, notes, box.width,
                   box.height - static_cast<int>(footer.size()) - (footer.empty() ? 2 : 3) * gap);
    lines.insert(page.notes_first ? lines.end() : lines.begin(), footer.empty() ? 0 : gap, Line());
    lines.insert(page.notes_first ? lines.end() : lines.begin(), footer.begin(), footer.end());
    lines.insert(lines.begin(), gap, Line());
    draw_centred(canvas, look, box, lines);
}

/// The board gives way to the essential notes, to a row of tips, and for a finger to the arrows.
PageLayout with_room_below(const Look& look, const BoardPage& page, Point window) {
    constexpr int least_board_rows = 6; // With its frame and the header.
    PageLayout layout = page.layout;
    const int notes = essential_rows(look, page, layout.below.width);
    if (layout.has_panel() || (notes == 0 && !look.is_tapped)) {
        return layout;
    }
    const int most =
        look.is_tapped ? std::max(window.y - least_board_rows, window.y / 2) : window.y / 2;
    // A board that shows whole is worth more than tall buttons.
    const bool has_tall_buttons =
        look.is_tapped && !layout.board.shows_all() && layout.below.height >= 2 + rows_for_arrows;
    for (int tries = 0; tries < 2; ++tries) { // A board that has given way may need the arrows.
        const int arrows = look.is_tapped && !layout.board.shows_all() ? rows_for_arrows : 0;
        const int rows = notes + arrows + (has_tall_buttons ? 2 : 1);
        if (rows > layout.below.height) {
            layout = lay_out_above(std::min(rows, most), page.layout.board, look.cell_size, window);
        }
    }
    return layout;
}

} // namespace

BoardPage page_for(Size board, const Look& look, const Canvas& canvas) {
    return {lay_out(board, look.cell_size, {canvas.width(), canvas.height()})};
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
    return (layout.has_panel() ? layout.panel.height - 5 : layout.below.height - 1) -
           essential_rows(look, page, layout.note_columns()) -
           (layout.has_panel() && page.timeline ? 1 : 0);
}

Box draw_board_page(Canvas& canvas, const Look& look, BoardView& view, const BoardPage& page) {
    const PageLayout layout = with_room_below(look, page, {canvas.width(), canvas.height()});
    const Header header = draw_header(canvas, look, page, layout);
    view.arrange(layout.board, page.focus);
    view.draw(canvas, look, page.tile_at, page.cursor);
    for (const NameTag& tag : page.tags) {
        draw_tag(canvas, look, view.geometry(), tag);
    }
    const Box board = layout.board.bounds();
    draw_centred(canvas, look, {board.x, board.y + board.height / 2, board.width, 1},
                 sentence_lines(look, {page.banner, Role::selected}, canvas.width()));
    if (layout.has_panel()) {
        const Box timeline = draw_panel(canvas, look, page);
        return page.timeline ? timeline : header.bar;
    }
    draw_below(canvas, look, page, layout, !header.has_title);
    return header.bar;
}

} // namespace mines::screens
