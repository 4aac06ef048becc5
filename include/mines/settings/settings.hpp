#pragma once

#include "mines/core/recording.hpp"
#include "mines/settings/keymap.hpp"

#include <string>

namespace mines::settings {

inline constexpr std::size_t longest_player_name = 100; ///< In characters.

/// It has something to show, and is not too long.
[[nodiscard]] bool is_player_name(std::string_view name);

struct Settings {
    std::string theme = "dark";
    std::string language = "en";
    bool ascii = false;
    bool mouse = true;
    bool question_marks = false;
    FirstClick first_click = FirstClick::opening;
    bool no_guess = false;
    std::string player; ///< Empty for the login name.
    Keymap keys;

    bool operator==(const Settings&) const = default;
};

[[nodiscard]] Rules rules_for(const Settings& settings, Level level);

} // namespace mines::settings
