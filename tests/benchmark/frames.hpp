#pragma once

#include "support/pty.hpp"

namespace mines::test {

inline constexpr std::chrono::milliseconds past_a_frame{25};
inline constexpr std::chrono::milliseconds past_effects{400};

/// Output is whole once the program has been silent for a while.
inline void settle(Pty& game, std::size_t past = 0,
                   std::chrono::milliseconds silence = past_a_frame) {
    game.wait_until([&] { return game.output().size() > past; });
    while (game.read_output(silence)) {
    }
}

/// Gives the bytes that the keys brought.
inline std::size_t type_and_settle(Pty& game, const std::string& keys,
                                   std::chrono::milliseconds silence = past_a_frame) {
    const std::size_t before = game.output().size();
    game.type(keys);
    settle(game, before, silence);
    return game.output().size() - before;
}

} // namespace mines::test
