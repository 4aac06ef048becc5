#pragma once

#include "mines/learn/internal/drill.hpp"
#include "mines/line/dialogue.hpp"

/// The course and the drills as typed commands. Each runs until the player quits or the input ends.
namespace mines::line {

void learn_by_lines(play::Keeper& keeper, const text::Words& words, Streams streams);
void drill_by_lines(learn::Drill& drill, const text::Words& words, Streams streams);

} // namespace mines::line
