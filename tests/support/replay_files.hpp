#pragma once

#include "mines/core/recording.hpp"

#include <map>
#include <string>

/// Writes games in other programs' formats, so that tests, fuzzers and benchmarks need no file
/// from outside the project.
namespace mines::test {

/// Random play on a seeded board, at times that every format can hold. It starts with a reveal.
Recording random_game(Level level, Seed seed, int most_moves, bool question_marks = false);

/// Every second cell of every second row is opened, which ties the whole board into one tangle.
Recording lattice_game(int side);

/// By a file name such as "game3.evf". `wander` pointer moves come before each click.
std::map<std::string, std::string> replay_files(const Recording& recording, int wander = 1);

} // namespace mines::test
