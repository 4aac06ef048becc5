#pragma once

#include "board_view.hpp"
#include "front/screens/widgets/tips.hpp"
#include "notes.hpp"
#include "page_layout.hpp"

namespace mines::screens {

struct BarMark {
    double share;
    char32_t symbol;
    Role role;
    bool is_quiet = false; ///< It keeps the colour of the bar behind it.
};

[[nodiscard]] inline int column_of(double share, int columns) {
    return std::min(static_cast<int>(share * columns), columns - 1);
}

/// Says whose a cell is. It goes on the cell's lower edge, or as one character beside its symbol.
struct NameTag {
    Position at;
    std::string name;
    std::string initial;
    Role role;
};

/// Everything on a screen that shows a board: header, board, notes and tips.
struct BoardPage {
    PageLayout layout;
    TileAt tile_at;
    std::optional<Position> focus; ///< The view keeps this cell in sight.
    bool has_more_steps = false;   ///< The notes hold a proof, but not yet its last step.
    std::optional<Position> cursor;
    std::vector<NameTag> tags;
    std::string banner; ///< Written across the board, which the tiles then hide.

    std::string title;
    std::string counter; ///< The mines that are left.
    double progress = 0; ///< How far the bar is filled. Past 1 it changes colour.
    bool is_won = false; ///< Then the bar is green, unless it is late.
    /// Makes the bar a timeline with these marks.
    std::vector<BarMark> timeline;
    std::string time;
    std::string target; ///< What the bar fills toward.

    std::vector<Note> notes;
    /// A time to show in large digits beside or among the notes, as in "0:27" and ".48".
    std::optional<std::pair<std::string, std::string>> large_time;

    /// The three lists stand in this order in the bottom row. A panel lists those that do not fit.
    std::vector<Tip> tips;
    std::vector<Tip> more_tips;
    std::vector<Tip> last_tips;
};

/// A page with this board's layout, counter and tiles, and nothing else yet.
[[nodiscard]] BoardPage page_for(const ShownBoard& board, const Look& look, const Canvas& canvas);

/// Lets `change(at, tile)` alter the tiles that the page would have drawn.
template <class Change>
void overlay(BoardPage& page, Change change) {
    page.tile_at = [under = std::move(page.tile_at), change](Position at) -> Tile {
        return change(at, under(at));
    };
}

/// True if there is room, and blocks, for `large_time`.
[[nodiscard]] bool has_room_for_large_time(const Look& look, const PageLayout& layout);

/// Marks the cell to begin on, until the game has begun.
void show_start(BoardPage& page, const Look& look, const ShownBoard& board,
                std::optional<Position> start);

/// The rows that one more essential note can take without moving the board.
[[nodiscard]] int spare_rows(const Look& look, const BoardPage& page);

/// Draws the page, and gives the bar's place. In a small window the parts give way one by one.
Box draw_board_page(Canvas& canvas, const Look& look, BoardView& view, const BoardPage& page);

} // namespace mines::screens
