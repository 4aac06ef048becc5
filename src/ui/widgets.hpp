#pragma once

#include "mines/ui/look.hpp"

/// Small pieces that several screens draw.
namespace mines::ui {

/// Parts divided by the separator. Those nearest the end but the last give way when it is too wide.
[[nodiscard]] std::string fitted(const Look& look, std::vector<std::string> parts, int columns);

void draw_footer(Canvas& canvas, const Look& look, std::vector<std::string> tips, int y);

/// A centred line. A style with a background of its own gets a space at each end.
void draw_label(Canvas& canvas, int y, const std::string& text, Style style);

/// Wrapped to the window, and cut to what a screen can spare.
[[nodiscard]] std::vector<std::string>
notice_lines(const Look& look, const std::vector<std::string>& notices, int columns);

/// Centred in the window from the box's top, for as many rows as the box has.
void draw_paragraph(Canvas& canvas, Box box, const std::string& text, Style style);

/// `share` of the box's width, to half a cell.
void draw_bar(Canvas& canvas, const Look& look, Box box, double share, Role role);

/// The title and footer of a screen whose body wants `width` by `height`. Gives the body's place.
Box draw_page(Canvas& canvas, const Look& look, const std::string& title,
              std::vector<std::string> tips, int width, int height);

/// In a list or a form, the arrows, Enter and Esc work however the keys are bound.
[[nodiscard]] std::optional<Action> list_action(const Look& look, Key key);

/// A chosen row, and the window onto a list that keeps it in view.
class Selection {
public:
    /// Says whether the action was one that moves through a list.
    bool move(std::optional<Action> action, int count);
    /// The row that a click chose, if any.
    std::optional<int> pick(Point at);

    /// Calls `draw(row, y)` for each row that fits in the box.
    template <class Draw>
    void draw(Box box, int count, Draw draw) {
        box_ = box;
        box_.height = std::min(box.height, count);
        first_ = std::clamp(first_, row - std::max(box.height - 1, 0), row);
        first_ = std::clamp(first_, 0, count - box_.height);
        for (int i = 0; i < box_.height; ++i) {
            draw(first_ + i, box.y + i);
        }
    }

    int row = 0;

private:
    Box box_;
    int first_ = 0;
};

/// One row of a list: a name at the left and a value at the right.
void draw_choice(Canvas& canvas, const Look& look, Box row, const std::string& name,
                 const std::string& value, bool selected);

} // namespace mines::ui
