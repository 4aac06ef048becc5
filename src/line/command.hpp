#pragma once

#include "mines/core/game.hpp"

#include <string_view>

namespace mines::line {

inline constexpr std::size_t longest_line = 200;

struct Command {
    enum class Kind : std::uint8_t { nothing, move, point, hint, undo, board, resume, help, quit };
    Kind kind = Kind::nothing;
    Verb verb = Verb::reveal;
    Position at;

    bool operator==(const Command&) const = default;
};

/// Reads one typed line, or throws a Fault that says what is wrong with it.
[[nodiscard]] Command parse_command(std::string_view line, Size board);

} // namespace mines::line
