#pragma once

#include "ui/look.hpp"

#include <functional>

namespace mines::ui {

struct Chart {
    std::vector<double> values; ///< Not empty, and none below zero.
    std::function<std::string(double)> label;
    std::string first; ///< Under the ends of the axis.
    std::string last;
};

/// Bars from zero that fill the box. Where there are more values than columns, a bar is their mean.
void draw_chart(Canvas& canvas, const Look& look, Box box, const Chart& chart);

} // namespace mines::ui
