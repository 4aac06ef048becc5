#pragma once

#include "match.hpp"

#include <functional>

/// The bots and the ghosts.
namespace mines::together {

struct Plan {
    Millis time;
    Play play;
};

/// Is shown its seat's board after each of its moves, and says what it will do next.
using Robot = std::function<std::optional<Plan>(const ShownBoard& board, Millis now)>;

/// It sees what a player sees, thinks longer over harder steps, and now and then misses a cell.
[[nodiscard]] Robot make_bot(int strength, Position start, Seed seed);

/// It clears this board as fast as its stored win cleared another, and hits no mine.
[[nodiscard]] Robot make_ghost(std::vector<Millis> pace, const Deal& deal);

} // namespace mines::together
