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
};

[[nodiscard]] inline int column_of(double share, int columns) {
    return std::min(static_cast<int>(share * columns), columns - 1);
}

/// Whose a cell is. It goes on the cell's lower edge, or as one character beside its symbol.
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
    std::optional<Position> cursor;
    std::vector<NameTag> tags;
    std::string banner; ///< Written across the board, which the tiles then hide.

    std::string title;
    int mines_left = 0;
    double progress = 0; ///< Of the bar; past 1 it changes colour.
    /// Makes the bar a timeline with these marks. A panel then shows it at its own width.
    std::optional<std::vector<BarMark>> timeline;
    std::string time;
    std::string target; ///< What the bar fills toward.

    std::vector<Note> notes;
    /// Under the board, the footer comes first and so stays put for the mouse. A result does not
    /// wait.
    bool notes_first = false;
    std::vector<Tip> tips;
    /// A panel lists these. Without one they join the footer, before its last tips.
    std::vector<Tip> more_tips;
    std::vector<Tip> last_tips;
};

/// An empty page for this board in this window.
[[nodiscard]] BoardPage page_for(Size board, const Look& look, const Canvas& canvas);

/// Lets `change(at, tile)` alter the tiles that the page would have drawn.
template <class Change>
void overlay(BoardPage& page, Change change) {
    page.tile_at = [under = std::move(page.tile_at), change](Position at) -> Tile {
        return change(at, under(at));
    };
}

/// Marks the cell to begin on, until the game has begun.
void show_start(BoardPage& page, const Look& look, const ShownBoard& board,
                std::optional<Position> start);

/// The rows that one more essential note can take without moving the board.
[[nodiscard]] int spare_rows(const Look& look, const BoardPage& page);

/// In a small window the parts give way one by one, and the board goes last. Gives the bar's place.
Box draw_board_page(Canvas& canvas, const Look& look, BoardView& view, const BoardPage& page);

} // namespace mines::screens
