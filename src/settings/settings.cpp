#include "mines/settings/settings.hpp"

#include "mines/unicode/typed.hpp"
#include "mines/unicode/utf8.hpp"
#include "mines/unicode/width.hpp"

namespace mines::settings {

namespace {

constexpr std::array cursor_names{"block", "brackets", "terminal"};

template <bool Settings::*Member>
SettingInfo switch_setting(std::string_view name) {
    return {
        name,
        {"false", "true"},
        [](const Settings& settings) -> std::string { return settings.*Member ? "true" : "false"; },
        [](Settings& settings, const std::string& value) { settings.*Member = value == "true"; }};
}

template <std::string Settings::*Member>
SettingInfo text_setting(std::string_view name, std::vector<std::string> choices) {
    return {name, std::move(choices), [](const Settings& settings) { return settings.*Member; },
            [](Settings& settings, const std::string& value) { settings.*Member = value; }};
}

} // namespace

std::vector<SettingInfo> setting_table(const Available& available) {
    std::vector<std::string> languages = available.languages;
    languages.insert(languages.begin(), "auto");
    return {
        text_setting<&Settings::theme>("theme", available.themes),
        text_setting<&Settings::language>("language", languages),
        {"symbols",
         {"unicode", "ascii"},
         [](const Settings& settings) -> std::string {
             return settings.ascii ? "ascii" : "unicode";
         },
         [](Settings& settings, const std::string& value) { settings.ascii = value == "ascii"; }},
        {"cursor",
         {cursor_names.begin(), cursor_names.end()},
         [](const Settings& settings) -> std::string {
             return cursor_names[static_cast<std::size_t>(settings.cursor)];
         },
         [](Settings& settings, const std::string& value) {
             settings.cursor = static_cast<CursorStyle>(std::ranges::find(cursor_names, value) -
                                                        cursor_names.begin());
         }},
        switch_setting<&Settings::mouse>("mouse"),
        switch_setting<&Settings::question_marks>("question_marks"),
        {"first_click",
         {"opening", "safe"},
         [](const Settings& settings) { return std::string(name_of(settings.first_click)); },
         [](Settings& settings, const std::string& value) {
             settings.first_click = first_click_named(value).value_or(FirstClick::opening);
         }},
        switch_setting<&Settings::no_guess>("no_guess"),
        text_setting<&Settings::player>("player", {}),
    };
}

bool is_player_name(std::string_view name) {
    return !unicode::trimmed(unicode::printable(name)).empty() &&
           unicode::decode(name).size() <= longest_player_name;
}

Rules rules_for(const Settings& settings, Level level) {
    return {level, settings.first_click, settings.question_marks, settings.no_guess};
}

} // namespace mines::settings
