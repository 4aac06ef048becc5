#pragma once

#include "dialogue.hpp"
#include "game/learn/drill.hpp"

/// The course and the drills as typed commands. Each runs until the player quits or the input ends.
namespace mines::typed {

/// From that lesson, or else the first that is not done.
void learn_by_lines(Dialogue& dialogue, std::optional<std::size_t> first = std::nullopt);
void drill_by_lines(Dialogue& dialogue, learn::Drill& drill);

} // namespace mines::typed
