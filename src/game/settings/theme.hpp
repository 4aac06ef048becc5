#pragma once

#include "mines/core/fault.hpp"
#include "platform/canvas/canvas.hpp"

#include <array>
#include <map>
#include <memory>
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
    new_best,
    won_text,
    lost_text,
    logo,      ///< "MINE" in the menu's large title.
    logo_rest, ///< "SWEEPER".
    // The window's top and bottom rows, and the row above the board.
    title,
    rim,
    key,
    counter,
    clock,
    bar,
    bar_late,
    bar_won,
    bar_rest,
    // Labels with a background of their own.
    selected,
    good,
    bad,
    warning,
    button,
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
    finished, ///< Any number that has no more to tell.
    flag,
    question,
    mine,
    exploded,
    wrong_flag,
    won, ///< A mine of a board that has been won.
    cursor,
    // The solver's marks on the board.
    safe,
    clue,
    support,
    letter,
    next_letter,
    risk_low,
    risk_fair,
    risk_even,
    risk_high,
    // Cells for a moment: under a held button, around a number that cannot chord, just opened.
    pressed,
    neighbour,
    ripple,
    // The label and the sweep of a new best time.
    best,
    // The cursor's neighbours on hexagons and wrapped boards. Open ones keep the ink of their
    // digit.
    near_covered,
    near_open,
};
inline constexpr std::size_t role_count = static_cast<std::size_t>(Role::near_open) + 1;

/// The style of every role, for a terminal with a certain number of colours.
class Theme {
public:
    canvas::Style& operator[](Role role) { return styles_[static_cast<std::size_t>(role)]; }
    canvas::Style operator[](Role role) const { return styles_[static_cast<std::size_t>(role)]; }

private:
    std::array<canvas::Style, role_count> styles_;
};

/// The themes in assets/themes, and the player's own.
class Themes {
public:
    /// A player's theme with a built-in one's name changes that one.
    void add(const std::string& name, const std::string& bytes);

    [[nodiscard]] std::vector<std::string> names() const;

    /// Gives a theme as a terminal with that many colours shows it. An entry that has a mistake is
    /// passed over, so the style of the theme that it is based on shows.
    [[nodiscard]] Theme load(const std::string& name, int colours,
                             std::vector<Fault>* mistakes = nullptr) const;

private:
    struct File;

    std::map<std::string, std::shared_ptr<const File>> added_;
};

} // namespace mines::settings
