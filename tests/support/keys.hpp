#pragma once

#include "mines/core/layout.hpp"
#include "mines/core/recording.hpp"

#include <string>

/// Scripts that play a known board through the default keys.
namespace mines::test {

/// Goes to the cell from anywhere.
inline std::string keys_to(Position at) {
    const auto steps = [](int count, char key) {
        return count == 0 ? "" : std::to_string(count) + key;
    };
    return "999k999h" + steps(at.row, 'j') + steps(at.column, 'l');
}

/// The reveals that win, starting with `first`. Each of them opens something.
inline std::vector<Position> winning_reveals(const Layout& layout, Position first) {
    Game game = game_at_start(recording_of(layout));
    std::vector<Position> reveals;
    const auto reveal = [&](Position at) {
        if (!layout.is_mine(at) && game.play({Verb::reveal, at})) {
            reveals.push_back(at);
        }
    };
    reveal(first);
    layout.size().for_each(reveal);
    return reveals;
}

inline std::string keys_to_reveal(std::span<const Position> cells) {
    std::string keys;
    for (const Position at : cells) {
        keys += keys_to(at) + ' ';
    }
    return keys;
}

inline Position first_mine(const Layout& layout) {
    int index = 0;
    while (!layout.is_mine(layout.size().position_of(index))) {
        ++index;
    }
    return layout.size().position_of(index);
}

} // namespace mines::test
