#pragma once

#include "platform/canvas/canvas.hpp"

#include <map>

namespace mines::terminal {

/// A larger window is only partly used, because a guest picks its size and each cell costs us.
inline constexpr canvas::Point largest_window{512, 256};

/// Copies canvases to a running curses screen, which sends only what has changed.
class Painter {
public:
    /// `most.colours` caps what the terminal claims.
    explicit Painter(canvas::Abilities most);

    [[nodiscard]] canvas::Abilities abilities() const { return abilities_; }
    void paint(const canvas::Canvas& canvas);
    /// Forgets what is on the screen, so that the next `paint` sends everything.
    void forget();

private:
    void paint_run(const canvas::Canvas& canvas, canvas::Point start, int length);
    void place_caret(std::optional<canvas::Point> caret);
    short pair_of(canvas::Style style);

    canvas::Abilities abilities_;
    canvas::Canvas shown_{0, 0};
    std::optional<bool> caret_shows_;
    std::map<std::pair<canvas::Colour, canvas::Colour>, short> pairs_;
};

} // namespace mines::terminal
