#pragma once

#include "dialogue.hpp"
#include "learn/drill.hpp"

/// The course and the drills as typed commands. Each runs until the player quits or the input ends.
namespace mines::line {

void learn_by_lines(Dialogue& dialogue);
void drill_by_lines(Dialogue& dialogue, learn::Drill& drill);

} // namespace mines::line
