#pragma once

#include "mines/screen/canvas.hpp"

#include <array>
#include <span>
#include <string_view>

namespace mines::settings {

/// What a style is for.
enum class Role : std::uint8_t {
    // On the terminal's own background, which may be light or dark.
    text,
    muted,
    strong,
    accent,
    frame,
    bar,
    bar_late,
    bar_rest,
    // Labels with a background of their own.
    selected,
    good,
    bad,
    warning,
    // The board.
    covered,
    open,
    one,
    two,
    three,
    four,
    five,
    six,
    seven,
    eight,
    flag,
    question,
    mine,
    exploded,
    wrong_flag,
    cursor,
    // The solver's marks on the board.
    safe,
    clue,
    support,
    risk_low,
    risk_fair,
    risk_even,
    risk_high,
};
inline constexpr std::size_t role_count = static_cast<std::size_t>(Role::risk_high) + 1;

/// As they are spelled in a theme file, in the order of Role.
[[nodiscard]] std::span<const std::string_view> role_names();

/// A style for each role, at one depth of colour.
class Theme {
public:
    screen::Style& operator[](Role role) { return styles_[static_cast<std::size_t>(role)]; }
    screen::Style operator[](Role role) const { return styles_[static_cast<std::size_t>(role)]; }

private:
    std::array<screen::Style, role_count> styles_;
};

/// A theme from assets/themes, for a terminal with that many colours.
[[nodiscard]] Theme built_in_theme(std::string_view name, int colours);

} // namespace mines::settings
