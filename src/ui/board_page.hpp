#pragma once

#include "board_view.hpp"

namespace mines::ui {

struct Message {
    std::string text;
    Role role = Role::text;
};

/// Everything on a screen that shows a board: header, board, messages and footer.
struct BoardPage {
    Size size;
    std::function<Tile(Position)> tile_at;
    std::optional<Position> cursor;
    std::string banner; ///< Written across the board, which the tiles then hide.

    int mines_left = 0;
    double progress = 0; ///< Of the bar; past 1 it changes colour.
    std::string time;
    std::string target; ///< What the bar fills toward.

    std::vector<Message> messages;
    std::string aside; ///< One more line, where there is room for it.
    std::vector<std::string> tips;
};

/// In a small window the parts give way one by one, and the board goes last.
void draw_board_page(Canvas& canvas, const Look& look, BoardView& view, const BoardPage& page);

} // namespace mines::ui
