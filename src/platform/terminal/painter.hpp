#pragma once

#include "platform/canvas/canvas.hpp"

#include <map>

namespace mines::term {

/// No more of a window is used, because a guest chooses its size and we pay for every cell.
inline constexpr screen::Point largest_window{512, 256};

/// Copies canvases to a running curses screen, which sends only what has changed.
class Painter {
public:
    /// `most.colours` caps what the terminal claims.
    explicit Painter(screen::Abilities most);

    [[nodiscard]] screen::Abilities abilities() const { return abilities_; }
    void paint(const screen::Canvas& canvas);
    /// Stops trusting what is on the screen.
    void forget();

private:
    /// Cells of one style.
    void paint_run(const screen::Canvas& canvas, screen::Point start, int length);
    void place_caret(std::optional<screen::Point> caret);
    short pair_of(screen::Style style);

    screen::Abilities abilities_;
    screen::Canvas shown_{0, 0};
    std::optional<bool> caret_shows_;
    std::map<std::pair<screen::Colour, screen::Colour>, short> pairs_;
};

} // namespace mines::term
