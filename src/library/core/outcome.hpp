#pragma once

#include "mines/core/game.hpp"

#include <array>

namespace mines {

/// How a game or match ended for one player. It is stored as a number, so add new values last.
enum class Outcome : std::uint8_t { unfinished, won, lost, abandoned };

[[nodiscard]] inline std::string_view name_of(Outcome outcome) {
    constexpr std::array names{"unfinished", "won", "lost", "abandoned"};
    return names.at(static_cast<std::size_t>(outcome));
}

[[nodiscard]] inline Outcome outcome_of(Status status) {
    if (status == Status::won || status == Status::lost) {
        return status == Status::won ? Outcome::won : Outcome::lost;
    }
    return Outcome::unfinished;
}

} // namespace mines
