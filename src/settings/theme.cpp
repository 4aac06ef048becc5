#include "mines/settings/theme.hpp"

#include "mines/unicode/typed.hpp"

#include <toml++/toml.h>

namespace mines::settings {
namespace {

constexpr auto theme_files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "themes.inc"
});

constexpr std::array<std::string_view, role_count> role_table{
    "text",     "muted",    "strong",   "accent",   "frame",     "bar",        "bar_late",
    "bar_rest", "selected", "good",     "bad",      "warning",   "covered",    "open",
    "one",      "two",      "three",    "four",     "five",      "six",        "seven",
    "eight",    "flag",     "question", "mine",     "exploded",  "wrong_flag", "cursor",
    "safe",     "clue",     "support",  "risk_low", "risk_fair", "risk_even",  "risk_high"};

screen::Style parse_style(std::string_view text) {
    screen::Style style;
    screen::Colour* colour = &style.ink;
    for (const std::string_view word : unicode::split(text, " ")) {
        style.bold |= word == "bold";
        style.dim |= word == "dim";
        style.reverse |= word == "reverse";
        style.underline |= word == "underline";
        colour = word == "on" ? &style.paper : colour;
        *colour = unicode::to_number<screen::Colour>(word).value_or(*colour);
    }
    return style;
}

} // namespace

std::span<const std::string_view> role_names() {
    return role_table;
}

Theme built_in_theme(std::string_view name, int colours) {
    Theme theme;
    const toml::table file = toml::parse(
        std::ranges::find(theme_files, colours == 0 ? "monochrome" : name, [](const auto& pair) {
            return pair.first;
        })->second);
    for (const int depth : {0, 8, 16, 256}) {
        for (std::size_t role = 0; role < role_count && depth <= colours; ++role) {
            const auto entry = file["colours_" + std::to_string(depth)][role_table[role]];
            if (const auto text = entry.value<std::string_view>()) {
                theme[static_cast<Role>(role)] = parse_style(*text);
            }
        }
    }
    return theme;
}

} // namespace mines::settings
