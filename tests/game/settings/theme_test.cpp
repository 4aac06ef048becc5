#include "game/settings/theme.hpp"
#include "support/pictures.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace mines::test {
namespace {

using settings::Role;

/// As WCAG 2 defines it.
double contrast(canvas::Colour a, canvas::Colour b) {
    const auto luminance = [](canvas::Colour colour) {
        const auto linear = [](int level) {
            const double share = level / 255.0;
            return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        };
        const auto [red, green, blue] = canvas::rgb_of(colour);
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/// On the terminal's own background, the worse of black and white.
double contrast_of(canvas::Style style) {
    if (style.ink == canvas::terminal_colour) {
        return 21;
    }
    const auto ink =
        static_cast<canvas::Colour>(style.bold && style.ink < 8 ? style.ink + 8 : style.ink);
    return style.paper == canvas::terminal_colour ? std::min(contrast(ink, 16), contrast(ink, 231))
                                                  : contrast(ink, style.paper);
}

} // namespace

TEST_CASE("every theme can be read") {
    const settings::Themes themes;
    REQUIRE(themes.names().size() == 4);
    for (const std::string& name : themes.names()) {
        std::vector<Fault> mistakes;
        const settings::Theme theme = themes.load(name, 256, &mistakes);
        CHECK(mistakes.empty());
        for (std::size_t index = 0; index < settings::role_count; ++index) {
            const auto role = static_cast<Role>(index);
            INFO(name, " ", index);
            // The lines between covered cells are meant to be quiet, and bars, points, titles and
            // the logo are not small text.
            const bool is_line = role == Role::covered || role == Role::near_covered;
            const bool is_large = role == Role::accent || role == Role::bar ||
                                  role == Role::bar_late || role == Role::new_best ||
                                  role == Role::logo || role == Role::logo_rest;
            CHECK(contrast_of(theme[role]) >= (is_line ? 2 : 4.5 - (is_large ? 1.5 : 0)));
        }
        const canvas::Style cursor = theme[Role::cursor];
        CHECK((cursor.reverse || contrast(cursor.paper, theme[Role::open].paper) >= 4.5));
        CHECK((cursor.reverse || contrast(cursor.paper, theme[Role::covered].paper) >= 2.5));
    }
}

TEST_CASE("with few colours the digits and flags can still be read, in xterm's palette") {
    for (const std::string& name : settings::Themes().names()) {
        for (const int colours : {8, 16}) {
            const settings::Theme theme = settings::Themes().load(name, colours);
            for (auto index = static_cast<int>(Role::one); index <= static_cast<int>(Role::cursor);
                 ++index) {
                INFO(name, " ", colours, " ", index);
                CHECK(contrast_of(theme[static_cast<Role>(index)]) >=
                      (index <= static_cast<int>(Role::three) ? 4.5 : 3));
            }
        }
    }
}

TEST_CASE("a player's theme changes what it names, and its mistakes are found") {
    settings::Themes themes;
    themes.add("mine", "based_on = 'classic'\n[colours_256]\none = 'bold #0000fe on 15'\ntwo = "
                       "'pink'\ncursr = ''\n");
    std::vector<Fault> mistakes;
    const settings::Theme theme = themes.load("mine", 256, &mistakes);
    CHECK(theme[Role::one] == canvas::Style{21, 15, true});
    CHECK(theme[Role::two] == themes.load("classic", 256)[Role::two]);
    CHECK(mistakes.size() == 2);
    CHECK(themes.load("mine", 0)[Role::one].ink == canvas::terminal_colour);
}

} // namespace mines::test
