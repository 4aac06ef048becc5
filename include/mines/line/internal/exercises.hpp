#pragma once

#include "mines/learn/internal/drill.hpp"
#include "mines/line/internal/console.hpp"

/// The course and the drills as typed commands. Each runs until the player quits or the input ends.
namespace mines::line {

void learn_by_lines(Console& console);
void drill_by_lines(Console& console, learn::Drill& drill);

} // namespace mines::line
