#pragma once

#include "library/unicode/typed.hpp"
#include "support/pty.hpp"

namespace mines::test {

inline constexpr std::chrono::milliseconds past_a_frame{25};
inline constexpr std::chrono::milliseconds past_effects{400};

inline Launch launch_of(const std::string& command) {
    const std::vector<std::string_view> words = unicode::split(command, " ");
    return {{words.begin(), words.end()}};
}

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

/// From a file under /proc.
inline double process_figure(const Pty& game, const std::string& file, const std::string& name) {
    const std::string text = content_of("/proc/" + std::to_string(game.pid()) + '/' + file);
    return std::stod(text.substr(text.find('\n' + name + ':') + name.size() + 2));
}

} // namespace mines::test
