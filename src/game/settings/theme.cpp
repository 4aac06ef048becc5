#include "theme.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "toml_file.hpp"

#include <algorithm>
#include <ranges>

namespace mines::settings {
namespace {

constexpr auto theme_files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "themes.inc"
});

constexpr std::array<std::string_view, role_count> role_table{
    "text",      "muted",     "strong",    "accent",    "frame",       "new_best", "won_text",
    "lost_text", "logo",      "logo_rest", "title",     "rim",         "key",      "counter",
    "clock",     "bar",       "bar_late",  "bar_won",   "bar_rest",    "selected", "good",
    "bad",       "warning",   "button",    "covered",   "open",        "one",      "two",
    "three",     "four",      "five",      "six",       "seven",       "eight",    "finished",
    "flag",      "question",  "mine",      "exploded",  "wrong_flag",  "won",      "cursor",
    "safe",      "clue",      "support",   "letter",    "next_letter", "risk_low", "risk_fair",
    "risk_even", "risk_high", "pressed",   "neighbour", "ripple",      "best",     "near_covered",
    "near_open"};

constexpr std::array depths{0, 8, 16, 256};

std::string table_for(int depth) {
    return "colours_" + std::to_string(depth);
}

std::string_view built_in(std::string_view name) {
    const auto* const file =
        std::ranges::find_if(theme_files, [&](const auto& one) { return one.first == name; });
    return file == theme_files.end() ? "" : file->second;
}

/// The first sixteen differ from terminal to terminal, so they are never chosen.
canvas::Colour nearest_colour(unsigned rgb) {
    const auto difference = [&](int colour) {
        int sum = 0;
        int shift = 24;
        for (const int level : canvas::rgb_of(static_cast<canvas::Colour>(colour))) {
            const int gap = level - static_cast<int>(rgb >> (shift -= 8) & 0xFF);
            sum += gap * gap;
        }
        return sum;
    };
    return static_cast<canvas::Colour>(std::ranges::min(std::views::iota(16, 256), {}, difference));
}

canvas::Colour parse_colour(std::string_view word, int depth) {
    const auto rgb = word.size() == 7 && word[0] == '#'
                         ? unicode::to_number<unsigned>(word.substr(1), 16)
                         : std::nullopt;
    const std::optional<canvas::Colour> colour =
        rgb ? nearest_colour(*rgb) : unicode::to_number<canvas::Colour>(word);
    if (!colour || *colour < 0 || *colour >= depth) {
        throw Fault("config.bad_style", unicode::shortened(word, 20), depth);
    }
    return *colour;
}

canvas::Style parse_style(const std::string& text, int depth) {
    canvas::Style style;
    canvas::Colour* colour = &style.ink;
    const std::array<std::pair<std::string_view, bool*>, 4> effects{
        {{"bold", &style.bold},
         {"dim", &style.dim},
         {"reverse", &style.reverse},
         {"underline", &style.underline}}};
    for (const std::string_view word : unicode::split(text, " ")) {
        const auto* const effect =
            std::ranges::find_if(effects, [&](const auto& one) { return one.first == word; });
        if (effect != effects.end()) {
            *effect->second = true;
        } else if (word == "on") {
            colour = &style.paper;
        } else {
            *colour = parse_colour(word, depth);
        }
    }
    return style;
}

void apply_table(Theme& theme, const toml::table& table, int depth, std::vector<Fault>& mistakes) {
    for (const auto& [key, node] : table) {
        const auto* const role = std::ranges::find(role_table, key.str());
        try {
            if (role == role_table.end()) {
                throw unknown_name(key, {role_table.begin(), role_table.end()});
            }
            if (!node.is_string()) {
                throw Fault("config.needs_text", key.str());
            }
            theme[static_cast<Role>(role - role_table.begin())] =
                parse_style(node.as_string()->get(), depth);
        } catch (const Fault& fault) {
            mistakes.push_back(fault.at_line(line_of(key)));
        }
    }
}

/// Each table that the terminal can show is laid over the poorer ones.
void apply_file(Theme& theme, const toml::table& file, int colours, std::vector<Fault>& mistakes) {
    for (const int depth : depths) {
        if (const toml::table* const table =
                depth <= colours ? file[table_for(depth)].as_table() : nullptr) {
            apply_table(theme, *table, depth, mistakes);
        }
    }
}

/// The built-in theme that a player's own is laid over.
std::string base_of(const toml::table& file, std::string fallback, std::vector<Fault>& mistakes) {
    std::vector<std::string> names{"based_on"};
    std::ranges::transform(depths, std::back_inserter(names), table_for);
    for (const auto& [key, node] : file) {
        const std::string value = node.value_or("");
        if (std::ranges::count(names, key.str()) == 0) {
            mistakes.push_back(unknown_name(key, names));
        } else if (key == "based_on" && built_in(value).empty()) {
            mistakes.push_back(Fault("config.bad_choice", key.str(), unicode::shortened(value, 40),
                                     unicode::nearest(value, Themes().names()))
                                   .at_line(line_of(key)));
        } else if (key == "based_on") {
            fallback = value;
        }
    }
    return fallback;
}

} // namespace

struct Themes::File {
    toml::table table;
    std::vector<Fault> mistakes;
};

void Themes::add(const std::string& name, const std::string& bytes) {
    auto file = std::make_shared<File>();
    file->table = read_toml(bytes, file->mistakes);
    added_[name] = std::move(file);
}

std::vector<std::string> Themes::names() const {
    std::vector<std::string> names(theme_files.size());
    std::ranges::transform(theme_files, names.begin(),
                           [](const auto& file) { return std::string(file.first); });
    for (const auto& file : added_) {
        if (built_in(file.first).empty()) {
            names.push_back(file.first);
        }
    }
    return names;
}

Theme Themes::load(const std::string& name, int colours, std::vector<Fault>* mistakes) const {
    std::vector<Fault> unheard;
    std::vector<Fault>& found = mistakes != nullptr ? *mistakes : unheard;
    const auto added = added_.find(name);
    const File none;
    const File& own = added == added_.end() ? none : *added->second;
    found.insert(found.end(), own.mistakes.begin(), own.mistakes.end());
    std::string base = base_of(own.table, built_in(name).empty() ? "dark" : name, found);
    base = colours == 0 ? "monochrome" : base;

    Theme theme;
    if (base != "monochrome" && base != "dark") { // The others give only what differs from dark.
        apply_file(theme, toml::parse(built_in("dark")), colours, found);
    }
    apply_file(theme, toml::parse(built_in(base)), colours, found);
    apply_file(theme, own.table, colours, found);
    return theme;
}

} // namespace mines::settings
