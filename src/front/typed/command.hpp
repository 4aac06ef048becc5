#pragma once

#include "mines/core/game.hpp"

#include <string_view>

namespace mines::typed {

inline constexpr std::size_t longest_line = 200;

struct Command {
    enum class Kind : std::uint8_t {
        nothing,
        move,
        point,
        hint,
        undo,
        board,
        resume,
        pause,
        help,
        quit,
        // These ask about the board.
        look,
        row,
        column,
        next,
        status,
        odds,
        safest,
    };
    Kind kind = Kind::nothing;
    Verb verb = Verb::reveal;
    Position at; ///< For `row` and `column`, the first cell of that line.

    bool operator==(const Command&) const = default;
};

/// Reads one typed line, or throws a Fault that says what is wrong with it. A direction starts from
/// the cell that was last looked at.
[[nodiscard]] Command parse_command(std::string_view line, Size size,
                                    std::optional<Position> looked_at = std::nullopt);

} // namespace mines::typed
