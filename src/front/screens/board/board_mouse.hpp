#pragma once

#include "board_page.hpp"
#include "library/core/buttons.hpp"

#include <map>

namespace mines::screens {

/// The mouse on a live board: the standard button rules, and our own additions to them.
class BoardMouse {
public:
    /// The move that the report asks for, if any. A flag on a number stands for all that it needs.
    [[nodiscard]] std::optional<Move> take(const MouseReport& report, const Geometry& geometry,
                                           const ShownBoard& board, Instant now);
    /// Forgets the held buttons, so that their releases do nothing.
    void let_go() { buttons_ = {}; }

    /// Draws the cells as pressed if letting go would act on them.
    void decorate(BoardPage& page, const ShownBoard& board) const;

    /// For a finger, which has no right button: a left click flags.
    bool flag_mode = false;
    bool assists = true;

private:
    [[nodiscard]] std::optional<Move> move_for(Gesture gesture, const ShownBoard& board) const;
    [[nodiscard]] Gesture gesture_of(const MouseReport& report, const ShownBoard& board);
    [[nodiscard]] bool left_click_flags(const ShownBoard& board) const;

    Buttons buttons_;
    std::optional<Position> cell_; // Under the pointer.
    /// The flags that a click on a number has placed, and until when each outlasts a click on it.
    std::map<Position, Instant> fresh_flags_;
};

} // namespace mines::screens
