#pragma once

#include "front/screens/look.hpp"

#include <functional>

namespace mines::screens {

struct Chart {
    enum class Best : std::uint8_t { none, lowest, highest };

    std::vector<double>
        values; ///< One for each game, oldest first. Not empty, and none below zero.
    /// The values are a running figure already, so they are one line, with no points.
    bool is_line = false;
    Best best = Best::none;
    /// The gaps that there may be between two labels, from the least up. The last is doubled at
    /// need.
    std::vector<double> steps;
    std::function<std::string(double)> label;
    std::string first; ///< `first` and `last` label the two ends of the axis.
    std::string last;
    std::string best_text; ///< A label for the best game's point, if there is room.
};

/// Each game as a point, with a running median and each new best, on a scale that fits them.
void draw_chart(Canvas& canvas, const Look& look, Box box, const Chart& chart);

} // namespace mines::screens
