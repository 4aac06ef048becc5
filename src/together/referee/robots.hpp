#pragma once

#include "match.hpp"

#include <functional>

namespace mines::together {

struct Plan {
    Millis time;
    Play play;
};

/// A bot or a ghost. It is shown its board after each of its moves, and plans the next one.
using Robot = std::function<std::optional<Plan>(const ShownBoard& board, Millis now)>;

/// A bot sees only what a player sees, thinks longer over harder steps, and sometimes misclicks.
[[nodiscard]] Robot make_bot(int strength, Position start, Seed seed);

/// A ghost clears this board at the pace of a stored win on another board, and hits no mine.
[[nodiscard]] Robot make_ghost(std::vector<Millis> pace, const Deal& deal);

} // namespace mines::together
