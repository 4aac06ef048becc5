#pragma once

#include "game/settings/keymap.hpp"
#include "mines/core/shown_board.hpp"

#include <set>

namespace mines::screens {

inline constexpr std::array step_actions{settings::Action::left, settings::Action::down,
                                         settings::Action::up, settings::Action::right};

/// The keys that carry the cursor about the board.
class CursorKeys {
public:
    /// Says whether the key was a digit of a count, as in "5l".
    bool take_digit(canvas::Key key);

    /// Where the action leads, or nothing if it is no motion. Any action uses up the count.
    std::optional<Position> steer(std::optional<settings::Action> action, const ShownBoard& board,
                                  Position from);

    /// Call it after a move, so that Tab visits every unfinished number again.
    void forget_visits();

private:
    Position next_number(const ShownBoard& board, Position from);
    Position retrace(Position from);

    int count_ = 0;
    std::set<Position> visited_;
    std::vector<Position> trail_;
};

} // namespace mines::screens
