#pragma once

#include "mines/core/game.hpp"
#include "mines/settings/keymap.hpp"

#include <set>

namespace mines::ui {

/// The keys that carry the cursor about the board.
class CursorKeys {
public:
    /// Says whether the key was a digit of a count, as in "5l".
    bool take_digit(screen::Key key);

    /// Where the action leads, or nothing if it is no motion. Any action uses up the count.
    std::optional<Position> steer(std::optional<settings::Action> action, const Game& game,
                                  Position from);

    /// A move makes every number worth visiting again.
    void forget_visits();

private:
    Position next_number(const Game& game, Position from);
    Position retrace(Position from);

    int count_ = 0;
    std::set<Position> visited_;
    std::vector<Position> trail_;
};

} // namespace mines::ui
