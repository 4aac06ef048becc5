#pragma once

#include "front/screens/look.hpp"

namespace mines::screens {

/// In a list or a form, the arrows, the page keys, Enter and Esc work however the keys are bound.
[[nodiscard]] std::optional<Action> list_action(const Look& look, Key key);

/// A chosen row, and the window onto a list that keeps it in view.
class Selection {
public:
    /// Says whether the action was one that moves through a list.
    bool move(std::optional<Action> action, int count);
    /// Turns the list by one step of the wheel. A list that shows whole moves its choice instead.
    void scroll(int direction, int count);
    /// The row that a click chose, if any.
    std::optional<int> pick(Point at);

    /// Calls `draw(row, y)` for each row that fits in the box, and marks where there are more.
    template <class Draw>
    void draw(Canvas& canvas, const Look& look, Box box, int count, Draw draw) {
        fit(box, count);
        for (int i = 0; i < box_.height; ++i) {
            draw(first_ + i, box.y + i);
        }
        draw_arrows(canvas, look, count);
    }

    [[nodiscard]] bool shows_all(int count) const { return box_.height >= count; }

    int row = 0;
    /// How many rows above the chosen one stay in view with it, as a heading should.
    int keeps_above = 0;

private:
    void fit(Box box, int count);
    void draw_arrows(Canvas& canvas, const Look& look, int count) const;

    Box box_;
    int first_ = 0;
};

/// One row of a list: a name at the left and a value at the right.
void draw_choice(Canvas& canvas, const Look& look, Box row, const std::string& name,
                 const std::string& value, bool selected, Role value_role = Role::muted);

} // namespace mines::screens
