#pragma once

#include "mines/core/fault.hpp"
#include "mines/core/level.hpp"

namespace mines::commands {

/// A level, a race at a level, a day's board, or another command. With none, the menu.
struct GameChoice {
    std::optional<Level> level;
    std::optional<int> day;
    bool is_race = false;
    std::vector<std::string> command; ///< Its name, and perhaps an operand.
    std::optional<Fault> refusal;
};

/// What a kiosk's guest typed after the host's name, if anything. It is never run. Without a
/// terminal a refusal is thrown, since sftp, scp and rsync would take a game for their answer.
[[nodiscard]] std::optional<GameChoice> guests_request();
/// The word "spoken" may come before any request.
[[nodiscard]] bool guest_asks_for_speech();

} // namespace mines::commands
